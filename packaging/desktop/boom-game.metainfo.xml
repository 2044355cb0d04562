<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.boom_game.boom</id>
  <name>boom</name>
  <summary>Drop bombs and be the last one standing</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The boom authors</developer_name>
  <description>
    <p>
      An arena game for the terminal. Blow up crates for power-ups, corner your opponents, and keep
      out of the fire, alone or with friends at one keyboard, on gamepads or online. It draws sprites
      in terminals that have images, and block characters elsewhere.
    </p>
    <ul>
      <li>Battles, teams and tournaments for two to eight, against four levels of bots</li>
      <li>A story of twenty stages, a daily challenge, a ladder, a hunt, and a game of bricks</li>
      <li>Online play over SSH, with ratings, cups and leagues</li>
      <li>Replays, a map editor, and bots that you write in any language</li>
    </ul>
  </description>
  <launchable type="desktop-id">boom-game.desktop</launchable>
  <url type="homepage">https://example.org/boom-game</url>
  <provides>
    <binary>@BOOM@</binary>
    <binary>@JAM@</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
    <content_attribute id="social-chat">intense</content_attribute>
  </content_rating>
  <releases>
    <release version="1.1.0" date="2026-12-31">
      <description>
        <p>
          Adds sprites, online play from the title menu, party power-ups, Crown and Paint, a daily
          challenge, a ladder, and bots of your own.
        </p>
      </description>
    </release>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
