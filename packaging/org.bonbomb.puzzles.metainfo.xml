<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.bonbomb.puzzles</id>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>MIT</project_license>
  <name>Bonbomb</name>
  <name xml:lang="ja">ボンボム</name>
  <summary>Play Candy Match and Minesweeper</summary>
  <summary xml:lang="ja">キャンディーマッチとマインスイーパーであそぶ</summary>
  <description>
    <p>
      Two puzzle games in one sweet shop: swap candies to set off chains, or read the numbers on a
      bar of chocolate to find its mines. There are no ads, no account and no network, and every
      game waits where you left it.
    </p>
    <p xml:lang="ja">
      キャンディーを入れ替えて連鎖を狙うパズルと、板チョコの数字を読んで地雷を探すパズルを、ひとつのアプリで楽しめます。広告もアカウントも通信も不要です。ゲームはいつでも続きから再開できます。
    </p>
  </description>
  <launchable type="desktop-id">Bonbomb.desktop</launchable>
  <provides>
    <binary>bonbomb</binary>
  </provides>
  <categories>
    <category>Game</category>
    <category>LogicGame</category>
  </categories>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
