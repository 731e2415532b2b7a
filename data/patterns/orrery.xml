<?xml version="1.0"?>
<!-- Moons circle the emitter, and each sheds a spiral. -->
<bulletml>
  <action label="top">
    <repeat>
      <times>3</times>
      <action>
        <fire>
          <direction type="sequence">120</direction>
          <speed>4</speed>
          <bulletRef label="amber ring"/>
        </fire>
      </action>
    </repeat>
    <wait>1500</wait>
  </action>
  <bullet label="amber ring">
    <action>
      <wait>30</wait>
      <changeDirection><direction type="relative">90</direction><term>0</term></changeDirection>
      <wait>1</wait>
      <changeDirection><direction type="sequence">1.9</direction><term>1460</term></changeDirection>
      <repeat>
        <times>365</times>
        <action>
          <fire>
            <direction type="relative">-90</direction>
            <speed>2</speed>
            <bullet label="violet petal"/>
          </fire>
          <fire>
            <direction type="relative">-130</direction>
            <speed>1.4</speed>
            <bullet label="amber"/>
          </fire>
          <wait>5 - 2 * $rank</wait>
        </action>
      </repeat>
      <vanish/>
    </action>
  </bullet>
</bulletml>
