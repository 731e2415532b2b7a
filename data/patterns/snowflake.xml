<?xml version="1.0"?>
<!-- Six tips grow arms of ice, which hang still and then blow away. -->
<bulletml>
  <action label="top">
    <repeat>
      <times>8</times>
      <action>
        <repeat>
          <times>6</times>
          <action>
            <fire>
              <direction type="sequence">60</direction>
              <speed>4</speed>
              <bulletRef label="aqua star"/>
            </fire>
          </action>
        </repeat>
        <wait>230</wait>
      </action>
    </repeat>
  </action>
  <bullet label="aqua star">
    <action>
      <wait>12</wait>
      <actionRef label="twig"><param>1.2</param></actionRef>
      <actionRef label="twig"><param>2.4</param></actionRef>
      <actionRef label="twig"><param>1.8</param></actionRef>
      <actionRef label="twig"><param>1</param></actionRef>
      <vanish/>
    </action>
  </bullet>
  <action label="twig">
    <repeat>
      <times>4</times>
      <action>
        <fire>
          <direction type="relative">0</direction>
          <speed>0</speed>
          <bulletRef label="aqua petal"/>
        </fire>
        <wait>4</wait>
      </action>
    </repeat>
    <actionRef label="side"><param>60</param><param>$1</param></actionRef>
    <actionRef label="side"><param>-60</param><param>$1</param></actionRef>
  </action>
  <action label="side">
    <fire>
      <direction type="relative">$1</direction>
      <speed>$2 / 2</speed>
      <bulletRef label="azure petal"/>
    </fire>
    <repeat>
      <times>3</times>
      <action>
        <fire>
          <direction type="sequence">0</direction>
          <speed type="sequence">$2 / 2</speed>
          <bulletRef label="azure petal"/>
        </fire>
      </action>
    </repeat>
  </action>
  <bullet label="aqua petal">
    <action>
      <actionRef label="melt"/>
    </action>
  </bullet>
  <bullet label="azure petal">
    <action>
      <actionRef label="melt"/>
    </action>
  </bullet>
  <action label="melt">
    <changeSpeed><speed>0</speed><term>36</term></changeSpeed>
    <wait>140</wait>
    <changeSpeed><speed>4</speed><term>90</term></changeSpeed>
  </action>
</bulletml>
