"""A wide, empty map with a spawn for each duck."""


def pond(folder, name="pond", properties="", objects=""):
    path = folder / f"{name}.tmx"
    path.write_text(f"""
        <map orientation="orthogonal" width="40" height="30" tilewidth="64" tileheight="64">
          <properties>{properties}</properties>
          <objectgroup name="things">
            <object id="1" type="spawn" x="900" y="700">
              <properties><property name="player" type="int" value="1"/></properties><point/>
            </object>
            <object id="2" type="spawn" x="900" y="1200">
              <properties><property name="player" type="int" value="2"/></properties><point/>
            </object>
            {objects}
          </objectgroup>
        </map>""")
    return str(path)


GOAL = '<object id="3" type="goal" x="700" y="500" width="400" height="900"/>'
