<?xml version="1.0"?>
<!-- Two rings curve against each other, and weave a net. -->
<bulletml>
  <action label="top">
    <repeat>
      <times>130</times>
      <action>
        <repeat>
          <times>16 + 8 * $rank</times>
          <action>
            <fire>
              <direction type="sequence">360 / (16 + 8 * $rank)</direction>
              <speed>2.4</speed>
              <bullet label="lime petal">
                <action>
                  <changeDirection><direction type="sequence">0.55</direction><term>120</term></changeDirection>
                </action>
              </bullet>
            </fire>
            <fire>
              <direction type="sequence">0</direction>
              <speed>2.4</speed>
              <bullet label="aqua petal">
                <action>
                  <changeDirection><direction type="sequence">-0.55</direction><term>120</term></changeDirection>
                </action>
              </bullet>
            </fire>
          </action>
        </repeat>
        <wait>14</wait>
      </action>
    </repeat>
  </action>
</bulletml>
