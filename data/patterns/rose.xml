<?xml version="1.0"?>
<!-- Blooms of five petals. A petal is one volley whose speeds rise and fall. -->
<bulletml>
  <action label="top">
    <repeat>
      <times>12</times>
      <action>
        <actionRef label="bloom"><param>0</param></actionRef>
        <wait>75</wait>
        <actionRef label="bloom"><param>36</param></actionRef>
        <wait>75</wait>
      </action>
    </repeat>
  </action>
  <action label="bloom">
    <fire>
      <direction type="absolute">$1</direction>
      <speed>1</speed>
      <bulletRef label="lime star"/>
    </fire>
    <repeat>
      <times>5</times>
      <action>
        <actionRef label="edge"><param>0.36</param></actionRef>
        <actionRef label="edge"><param>0.26</param></actionRef>
        <actionRef label="edge"><param>0.16</param></actionRef>
        <actionRef label="edge"><param>0.06</param></actionRef>
        <actionRef label="edge"><param>-0.06</param></actionRef>
        <actionRef label="edge"><param>-0.16</param></actionRef>
        <actionRef label="edge"><param>-0.26</param></actionRef>
        <actionRef label="edge"><param>-0.36</param></actionRef>
        <fire>
          <direction type="sequence">0</direction>
          <speed>1</speed>
          <bulletRef label="lime star"/>
        </fire>
      </action>
    </repeat>
  </action>
  <action label="edge">
    <repeat>
      <times>3</times>
      <action>
        <fire>
          <direction type="sequence">3</direction>
          <speed type="sequence">$1 / 2.5</speed>
          <bullet label="rose petal"/>
        </fire>
      </action>
    </repeat>
  </action>
  <bullet label="lime star"/>
</bulletml>
