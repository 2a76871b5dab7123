<resources>
    <color name="page">#FF1E1422</color>
</resources>
