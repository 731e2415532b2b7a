<?xml version="1.0"?>
<!-- Shells slow, burst in two rings, and the sparks fall. -->
<bulletml>
  <action label="top">
    <repeat>
      <times>10</times>
      <action>
        <fire>
          <direction type="absolute">-70 + $rand * 25</direction>
          <speed>5.5 + $rand * 3</speed>
          <bullet label="amber ring">
            <action>
              <changeSpeed><speed>0</speed><term>50</term></changeSpeed>
              <wait>52</wait>
              <repeat>
                <times>18 + 12 * $rank</times>
                <action>
                  <fire>
                    <direction type="sequence">360 / (18 + 12 * $rank)</direction>
                    <speed>3.4</speed>
                    <bulletRef label="rose petal"/>
                  </fire>
                  <fire>
                    <direction type="sequence">0</direction>
                    <speed>2</speed>
                    <bulletRef label="rose star"/>
                  </fire>
                </action>
              </repeat>
              <vanish/>
            </action>
          </bullet>
        </fire>
        <wait>36</wait>
        <fire>
          <direction type="absolute">60 + $rand * 25</direction>
          <speed>5.5 + $rand * 3</speed>
          <bullet label="amber ring">
            <action>
              <changeSpeed><speed>0</speed><term>50</term></changeSpeed>
              <wait>52</wait>
              <repeat>
                <times>18 + 12 * $rank</times>
                <action>
                  <fire>
                    <direction type="sequence">360 / (18 + 12 * $rank)</direction>
                    <speed>3.4</speed>
                    <bulletRef label="aqua petal"/>
                  </fire>
                  <fire>
                    <direction type="sequence">0</direction>
                    <speed>2</speed>
                    <bulletRef label="aqua star"/>
                  </fire>
                </action>
              </repeat>
              <vanish/>
            </action>
          </bullet>
        </fire>
        <wait>36</wait>
        <fire>
          <direction type="absolute">-10 + $rand * 25</direction>
          <speed>5.5 + $rand * 3</speed>
          <bullet label="amber ring">
            <action>
              <changeSpeed><speed>0</speed><term>50</term></changeSpeed>
              <wait>52</wait>
              <repeat>
                <times>18 + 12 * $rank</times>
                <action>
                  <fire>
                    <direction type="sequence">360 / (18 + 12 * $rank)</direction>
                    <speed>3.4</speed>
                    <bulletRef label="amber petal"/>
                  </fire>
                  <fire>
                    <direction type="sequence">0</direction>
                    <speed>2</speed>
                    <bulletRef label="amber star"/>
                  </fire>
                </action>
              </repeat>
              <vanish/>
            </action>
          </bullet>
        </fire>
        <wait>36</wait>
      </action>
    </repeat>
  </action>
  <bullet label="rose petal">
    <action>
      <actionRef label="spark"/>
    </action>
  </bullet>
  <bullet label="rose star">
    <action>
      <actionRef label="spark"/>
    </action>
  </bullet>
  <bullet label="aqua petal">
    <action>
      <actionRef label="spark"/>
    </action>
  </bullet>
  <bullet label="aqua star">
    <action>
      <actionRef label="spark"/>
    </action>
  </bullet>
  <bullet label="amber petal">
    <action>
      <actionRef label="spark"/>
    </action>
  </bullet>
  <bullet label="amber star">
    <action>
      <actionRef label="spark"/>
    </action>
  </bullet>
  <action label="spark">
    <changeSpeed><speed>0.3</speed><term>60</term></changeSpeed>
    <accel><vertical>1.4</vertical><term>90</term></accel>
    <wait>75 + $rand * 30</wait>
    <vanish/>
  </action>
</bulletml>
