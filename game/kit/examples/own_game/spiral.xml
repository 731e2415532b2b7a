<!-- Nine arms that wind one way, and whose bullets then curl the other. -->
<bulletml>
  <action label="top">
    <repeat>
      <times>60</times>
      <action>
        <repeat>
          <times>9</times>
          <action>
            <fire>
              <direction type="sequence">40.5</direction>
              <speed>2.2</speed>
              <bullet>
                <action>
                  <changeDirection>
                    <direction type="relative">-50</direction>
                    <term>120</term>
                  </changeDirection>
                </action>
              </bullet>
            </fire>
          </action>
        </repeat>
        <wait>8</wait>
      </action>
    </repeat>
  </action>
</bulletml>
