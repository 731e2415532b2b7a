<?xml version="1.0"?>
<!-- Each seed leaves a golden angle after the last, and the spirals make themselves. -->
<bulletml>
  <action label="top">
    <repeat>
      <times>900</times>
      <action>
        <fire>
          <direction type="sequence">137.508</direction>
          <speed>1 + $rank</speed>
          <bullet label="amber petal"/>
        </fire>
        <fire>
          <direction type="sequence">137.508</direction>
          <speed>1 + $rank</speed>
          <bullet label="amber petal"/>
        </fire>
        <fire>
          <direction type="sequence">137.508</direction>
          <speed>1 + $rank</speed>
          <bullet label="rose petal"/>
        </fire>
        <wait>2</wait>
      </action>
    </repeat>
  </action>
</bulletml>
