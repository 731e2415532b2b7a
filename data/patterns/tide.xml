<?xml version="1.0"?>
<!-- Rings run out, draw back, and break sideways. -->
<bulletml>
  <action label="top">
    <repeat>
      <times>12</times>
      <action>
        <actionRef label="wave"><param>5.5</param><param>80</param></actionRef>
        <actionRef label="wave"><param>4</param><param>-80</param></actionRef>
        <actionRef label="wave"><param>2.5</param><param>80</param></actionRef>
        <wait>110</wait>
      </action>
    </repeat>
  </action>
  <action label="wave">
    <repeat>
      <times>36 + 24 * $rank</times>
      <action>
        <fire>
          <direction type="sequence">360 / (36 + 24 * $rank)</direction>
          <speed>$1 * 1.5</speed>
          <bullet label="aqua ring">
            <action>
              <changeSpeed><speed>-0.8</speed><term>80</term></changeSpeed>
              <wait>110</wait>
              <changeDirection><direction type="relative">$2</direction><term>30</term></changeDirection>
              <changeSpeed><speed>3</speed><term>60</term></changeSpeed>
            </action>
          </bullet>
        </fire>
      </action>
    </repeat>
    <wait>12</wait>
  </action>
</bulletml>
