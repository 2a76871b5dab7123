<resources>
    <string name="app_name">ボンボム</string>
    <string name="main_activity_title">ボンボム</string>
</resources>
