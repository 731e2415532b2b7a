<?xml version="1.0"?>
<!-- Streams that wind about each other. A bullet weaves by an action that calls itself. -->
<bulletml>
  <action label="top">
    <repeat>
      <times>360</times>
      <action>
        <repeat>
          <times>6</times>
          <action>
            <fire>
              <direction type="sequence">90.1</direction>
              <speed>2.8</speed>
              <bullet label="lime">
                <action>
                  <actionRef label="wind"><param>-1</param></actionRef>
                </action>
              </bullet>
            </fire>
            <fire>
              <direction type="sequence">-30</direction>
              <speed>2.8</speed>
              <bullet label="rose">
                <action>
                  <actionRef label="wind"><param>1</param></actionRef>
                </action>
              </bullet>
            </fire>
          </action>
        </repeat>
        <wait>5</wait>
      </action>
    </repeat>
  </action>
  <action label="wind">
    <changeDirection><direction type="sequence">2.4 * $1</direction><term>25</term></changeDirection>
    <wait>25</wait>
    <actionRef label="wind"><param>-$1</param></actionRef>
  </action>
</bulletml>
