<resources>
    <color name="page">#FFFFF5EA</color>
</resources>
