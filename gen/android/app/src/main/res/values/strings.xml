<resources>
    <string name="app_name">"Bonbomb"</string>
    <string name="main_activity_title">"Bonbomb"</string>
</resources>