<?xml version="1.0"?>
<!-- Whips that crack at the target: each bullet is faster than the one before. -->
<bulletml>
  <action label="top">
    <repeat>
      <times>14</times>
      <action>
        <actionRef label="whip"><param>1</param></actionRef>
        <wait>30</wait>
        <actionRef label="whip"><param>-1</param></actionRef>
        <wait>30</wait>
      </action>
    </repeat>
  </action>
  <action label="whip">
    <fire>
      <direction type="aim">-50 * $1</direction>
      <speed>1.2</speed>
      <bullet label="rose ring"/>
    </fire>
    <repeat>
      <times>24</times>
      <action>
        <repeat>
          <times>5</times>
          <action>
            <fire>
              <direction type="sequence">72 + 0.8 * $1</direction>
              <speed type="sequence">0.016 + 0.012 * $rank</speed>
              <bullet label="rose"/>
            </fire>
          </action>
        </repeat>
        <wait>1</wait>
      </action>
    </repeat>
  </action>
</bulletml>
