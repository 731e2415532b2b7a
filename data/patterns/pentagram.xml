<?xml version="1.0"?>
<!-- Five pens draw a star, which then unfolds. -->
<bulletml>
  <action label="top">
    <repeat>
      <times>8</times>
      <action>
        <repeat>
          <times>5</times>
          <action>
            <fire>
              <direction type="sequence">72</direction>
              <speed>10</speed>
              <bulletRef label="violet ring"/>
            </fire>
          </action>
        </repeat>
        <wait>200</wait>
      </action>
    </repeat>
  </action>
  <bullet label="violet ring">
    <action>
      <wait>24</wait>
      <changeDirection><direction type="relative">162</direction><term>0</term></changeDirection>
      <wait>1</wait>
      <repeat>
        <times>24</times>
        <action>
          <fire>
            <direction type="relative">0</direction>
            <speed>0</speed>
            <bulletRef label="amber star"/>
          </fire>
          <fire>
            <direction type="relative">0</direction>
            <speed>0</speed>
            <bulletRef label="violet star"/>
          </fire>
          <wait>2</wait>
        </action>
      </repeat>
      <vanish/>
    </action>
  </bullet>
  <bullet label="amber star">
    <action>
      <wait>90</wait>
      <changeDirection><direction type="relative">-90</direction><term>0</term></changeDirection>
      <changeSpeed><speed>3</speed><term>90</term></changeSpeed>
    </action>
  </bullet>
  <bullet label="violet star">
    <action>
      <wait>90</wait>
      <changeDirection><direction type="relative">90</direction><term>0</term></changeDirection>
      <changeSpeed><speed>2.4</speed><term>90</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
