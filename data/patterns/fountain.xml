<?xml version="1.0"?>
<!-- Jets that sway as they rise, and fall as rain. -->
<bulletml>
  <action label="top">
    <repeat>
      <times>8</times>
      <action>
        <actionRef label="sway"><param>1</param></actionRef>
        <actionRef label="sway"><param>-1</param></actionRef>
      </action>
    </repeat>
  </action>
  <action label="sway">
    <fire>
      <direction type="absolute">-24 * $1</direction>
      <speed>6</speed>
      <bulletRef label="azure petal"/>
    </fire>
    <repeat>
      <times>36</times>
      <action>
        <fire>
          <direction type="sequence">1.33 * $1 - 30</direction>
          <speed>5.2</speed>
          <bulletRef label="aqua"/>
        </fire>
        <fire>
          <direction type="sequence">60</direction>
          <speed>5.2</speed>
          <bulletRef label="aqua"/>
        </fire>
        <fire>
          <direction type="sequence">-30</direction>
          <speed>6.4</speed>
          <bulletRef label="azure"/>
        </fire>
        <wait>3</wait>
      </action>
    </repeat>
  </action>
  <bullet label="azure petal">
    <action>
      <accel><vertical>14</vertical><term>200</term></accel>
    </action>
  </bullet>
  <bullet label="aqua">
    <action>
      <accel><vertical>14</vertical><term>200</term></accel>
    </action>
  </bullet>
  <bullet label="azure">
    <action>
      <accel><vertical>14</vertical><term>200</term></accel>
    </action>
  </bullet>
</bulletml>
