<resources>
    <style name="Theme.bonbomb" parent="Theme.Material3.DayNight.NoActionBar">
        <!-- This shows behind the system bars, round the padded page. -->
        <item name="android:windowBackground">@color/page</item>
    </style>
</resources>
