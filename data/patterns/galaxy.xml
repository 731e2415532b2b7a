<?xml version="1.0"?>
<!-- Three wide arms that curl as they go, with dust between them. -->
<bulletml>
  <action label="topArms">
    <repeat>
      <times>600</times>
      <action>
        <repeat>
          <times>3</times>
          <action>
            <fire>
              <direction type="sequence">121.2</direction>
              <speed>2.6</speed>
              <bulletRef label="azure"/>
            </fire>
            <fire>
              <direction type="sequence">0</direction>
              <speed>2.3</speed>
              <bulletRef label="violet"/>
            </fire>
          </action>
        </repeat>
        <wait>3</wait>
      </action>
    </repeat>
  </action>
  <action label="topDust">
    <repeat>
      <times>450</times>
      <action>
        <fire>
          <direction type="absolute">$rand * 360</direction>
          <speed>0.8 + $rand</speed>
          <bullet label="aqua star"/>
        </fire>
        <wait>6 - 4 * $rank</wait>
      </action>
    </repeat>
  </action>
  <bullet label="azure">
    <action>
      <changeDirection><direction type="sequence">-0.7</direction><term>110</term></changeDirection>
    </action>
  </bullet>
  <bullet label="violet">
    <action>
      <changeDirection><direction type="sequence">-0.7</direction><term>110</term></changeDirection>
    </action>
  </bullet>
</bulletml>
