<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="toys" tilewidth="720" tileheight="836" tilecount="241" columns="0" objectalignment="center">
 <tile id="0" type="spawn">
  <properties>
   <property name="player" type="int" value="1"/>
  </properties>
  <image width="110" height="134" source="pictures/spawn-1.png"/>
 </tile>
 <tile id="1" type="spawn">
  <properties>
   <property name="player" type="int" value="2"/>
  </properties>
  <image width="104" height="136" source="pictures/spawn-2.png"/>
 </tile>
 <tile id="2" type="landmark">
  <image width="116" height="34" source="pictures/landmark.png"/>
 </tile>
 <tile id="3" type="bell">
  <image width="108" height="836" source="pictures/bell.png"/>
 </tile>
 <tile id="4" type="boat">
  <image width="382" height="244" source="pictures/boat.png"/>
 </tile>
 <tile id="5" type="bollard">
  <image width="90" height="192" source="pictures/bollard.png"/>
 </tile>
 <tile id="6" type="bottle">
  <image width="144" height="270" source="pictures/bottle.png"/>
 </tile>
 <tile id="7" type="button">
  <image width="194" height="142" source="pictures/button.png"/>
 </tile>
 <tile id="8" type="cannon">
  <image width="144" height="104" source="pictures/cannon.png"/>
 </tile>
 <tile id="9" type="cargo">
  <image width="144" height="104" source="pictures/cargo.png"/>
 </tile>
 <tile id="10" type="checkpoint">
  <image width="90" height="168" source="pictures/checkpoint.png"/>
 </tile>
 <tile id="11" type="chest">
  <image width="144" height="138" source="pictures/chest.png"/>
 </tile>
 <tile id="12" type="collection">
  <image width="122" height="34" source="pictures/collection.png"/>
 </tile>
 <tile id="13" type="crane">
  <image width="188" height="644" source="pictures/crane.png"/>
 </tile>
 <tile id="14" type="dish">
  <image width="224" height="204" source="pictures/dish.png"/>
 </tile>
 <tile id="15" type="dozer">
  <image width="392" height="360" source="pictures/dozer.png"/>
 </tile>
 <tile id="16" type="dryer">
  <image width="182" height="286" source="pictures/dryer.png"/>
 </tile>
 <tile id="17" type="duckling">
  <image width="90" height="78" source="pictures/duckling.png"/>
 </tile>
 <tile id="18" type="eddy">
  <image width="492" height="532" source="pictures/eddy.png"/>
 </tile>
 <tile id="19" type="fan">
  <image width="174" height="370" source="pictures/fan.png"/>
 </tile>
 <tile id="20" type="fishing_spot">
  <image width="312" height="202" source="pictures/fishing_spot.png"/>
 </tile>
 <tile id="21" type="float">
  <properties>
   <property name="look" type="string" propertytype="float look" value="ball"/>
  </properties>
  <image width="110" height="110" source="pictures/float-ball.png"/>
 </tile>
 <tile id="22" type="float">
  <properties>
   <property name="look" type="string" propertytype="float look" value="block"/>
  </properties>
  <image width="108" height="162" source="pictures/float-block.png"/>
 </tile>
 <tile id="23" type="float">
  <properties>
   <property name="look" type="string" propertytype="float look" value="lily"/>
  </properties>
  <image width="224" height="230" source="pictures/float-lily.png"/>
 </tile>
 <tile id="24" type="float">
  <properties>
   <property name="look" type="string" propertytype="float look" value="marble"/>
  </properties>
  <image width="82" height="70" source="pictures/float-marble.png"/>
 </tile>
 <tile id="25" type="float">
  <properties>
   <property name="look" type="string" propertytype="float look" value="raft"/>
  </properties>
  <image width="226" height="204" source="pictures/float-raft.png"/>
 </tile>
 <tile id="26" type="float">
  <properties>
   <property name="look" type="string" propertytype="float look" value="ring"/>
  </properties>
  <image width="184" height="188" source="pictures/float-ring.png"/>
 </tile>
 <tile id="27" type="float">
  <properties>
   <property name="look" type="string" propertytype="float look" value="soap"/>
  </properties>
  <image width="186" height="150" source="pictures/float-soap.png"/>
 </tile>
 <tile id="28" type="float">
  <properties>
   <property name="look" type="string" propertytype="float look" value="step_sponge"/>
  </properties>
  <image width="190" height="300" source="pictures/float-step_sponge.png"/>
 </tile>
 <tile id="29" type="float">
  <properties>
   <property name="look" type="string" propertytype="float look" value="tug"/>
  </properties>
  <image width="214" height="302" source="pictures/float-tug.png"/>
 </tile>
 <tile id="30" type="glow_star">
  <image width="60" height="104" source="pictures/glow_star.png"/>
 </tile>
 <tile id="31" type="great_tap">
  <image width="720" height="736" source="pictures/great_tap.png"/>
 </tile>
 <tile id="32" type="hoop">
  <image width="560" height="446" source="pictures/hoop.png"/>
 </tile>
 <tile id="33" type="landing">
  <image width="96" height="34" source="pictures/landing.png"/>
 </tile>
 <tile id="34" type="lifebelt">
  <image width="144" height="104" source="pictures/lifebelt.png"/>
 </tile>
 <tile id="35" type="magnet">
  <image width="72" height="168" source="pictures/magnet.png"/>
 </tile>
 <tile id="36" type="mud">
  <image width="170" height="208" source="pictures/mud.png"/>
 </tile>
 <tile id="37" type="npc">
  <image width="144" height="130" source="pictures/npc.png"/>
 </tile>
 <tile id="38" type="perch">
  <image width="180" height="430" source="pictures/perch.png"/>
 </tile>
 <tile id="39" type="pipe">
  <image width="144" height="166" source="pictures/pipe.png"/>
 </tile>
 <tile id="40" type="pirate">
  <image width="246" height="464" source="pictures/pirate.png"/>
 </tile>
 <tile id="41" type="plate">
  <image width="194" height="140" source="pictures/plate.png"/>
 </tile>
 <tile id="42" type="plug">
  <image width="194" height="272" source="pictures/plug.png"/>
 </tile>
 <tile id="43" type="prop">
  <properties>
   <property name="look" type="string" propertytype="prop look" value="abc"/>
  </properties>
  <image width="188" height="390" source="pictures/prop-abc.png"/>
 </tile>
 <tile id="44" type="prop">
  <properties>
   <property name="look" type="string" propertytype="prop look" value="anchor"/>
  </properties>
  <image width="90" height="166" source="pictures/prop-anchor.png"/>
 </tile>
 <tile id="45" type="prop">
  <properties>
   <property name="look" type="string" propertytype="prop look" value="barrel"/>
  </properties>
  <image width="90" height="172" source="pictures/prop-barrel.png"/>
 </tile>
 <tile id="46" type="prop">
  <properties>
   <property name="look" type="string" propertytype="prop look" value="barrier"/>
  </properties>
  <image width="148" height="160" source="pictures/prop-barrier.png"/>
 </tile>
 <tile id="47" type="prop">
  <properties>
   <property name="look" type="string" propertytype="prop look" value="bath_bombs"/>
  </properties>
  <image width="194" height="178" source="pictures/prop-bath_bombs.png"/>
 </tile>
 <tile id="48" type="prop">
  <properties>
   <property name="look" type="string" propertytype="prop look" value="beacon"/>
  </properties>
  <image width="206" height="802" source="pictures/prop-beacon.png"/>
 </tile>
 <tile id="49" type="prop">
  <properties>
   <property name="look" type="string" propertytype="prop look" value="bin"/>
  </properties>
  <image width="144" height="204" source="pictures/prop-bin.png"/>
 </tile>
 <tile id="50" type="prop">
  <properties>
   <property name="look" type="string" propertytype="prop look" value="blocked_plughole"/>
  </properties>
  <image width="200" height="164" source="pictures/prop-blocked_plughole.png"/>
 </tile>
 <tile id="51" type="prop">
  <properties>
   <property name="look" type="string" propertytype="prop look" value="blossom_tree"/>
  </properties>
  <image width="174" height="480" source="pictures/prop-blossom_tree.png"/>
 </tile>
 <tile id="52" type="prop">
  <properties>
   <property name="look" type="string" propertytype="prop look" value="boat"/>
  </properties>
  <image width="206" height="276" source="pictures/prop-boat.png"/>
 </tile>
 <tile id="53" type="prop">
  <properties>
   <property name="look" type="string" propertytype="prop look" value="bone"/>
  </properties>
  <image width="116" height="84" source="pictures/prop-bone.png"/>
 </tile>
 <tile id="54" type="prop">
  <properties>
   <property name="look" type="string" propertytype="prop look" value="boxes"/>
  </properties>
  <image width="188" height="272" source="pictures/prop-boxes.png"/>
 </tile>
 <tile id="55" type="prop">
  <properties>
   <property name="look" type="string" propertytype="prop look" value="bunting"/>
  </properties>
  <image width="320" height="268" source="pictures/prop-bunting.png"/>
 </tile>
 <tile id="56" type="prop">
  <properties>
   <property name="look" type="string" propertytype="prop look" value="buoy"/>
  </properties>
  <image width="90" height="130" source="pictures/prop-buoy.png"/>
 </tile>
 <tile id="57" type="prop">
  <properties>
   <property name="look" type="string" propertytype="prop look" value="candles"/>
  </properties>
  <image width="194" height="222" source="pictures/prop-candles.png"/>
 </tile>
 <tile id="58" type="prop">
  <properties>
   <property name="look" type="string" propertytype="prop look" value="containers"/>
  </properties>
  <image width="194" height="316" source="pictures/prop-containers.png"/>
 </tile>
 <tile id="59" type="prop">
  <properties>
   <property name="look" type="string" propertytype="prop look" value="cottage"/>
  </properties>
  <image width="236" height="366" source="pictures/prop-cottage.png"/>
 </tile>
 <tile id="60" type="prop">
  <properties>
   <property name="look" type="string" propertytype="prop look" value="cup"/>
  </properties>
  <image width="194" height="404" source="pictures/prop-cup.png"/>
 </tile>
 <tile id="61" type="prop">
  <properties>
   <property name="look" type="string" propertytype="prop look" value="duck_tower"/>
  </properties>
  <image width="144" height="756" source="pictures/prop-duck_tower.png"/>
 </tile>
 <tile id="62" type="prop">
  <properties>
   <property name="look" type="string" propertytype="prop look" value="fir"/>
  </properties>
  <image width="160" height="460" source="pictures/prop-fir.png"/>
 </tile>
 <tile id="63" type="prop">
  <properties>
   <property name="look" type="string" propertytype="prop look" value="flags"/>
  </properties>
  <image width="298" height="268" source="pictures/prop-flags.png"/>
 </tile>
 <tile id="64" type="prop">
  <properties>
   <property name="look" type="string" propertytype="prop look" value="flamingo"/>
  </properties>
  <image width="194" height="184" source="pictures/prop-flamingo.png"/>
 </tile>
 <tile id="65" type="prop">
  <properties>
   <property name="look" type="string" propertytype="prop look" value="green_marker"/>
  </properties>
  <image width="90" height="188" source="pictures/prop-green_marker.png"/>
 </tile>
 <tile id="66" type="prop">
  <properties>
   <property name="look" type="string" propertytype="prop look" value="lamp"/>
  </properties>
  <image width="90" height="276" source="pictures/prop-lamp.png"/>
 </tile>
 <tile id="67" type="prop">
  <properties>
   <property name="look" type="string" propertytype="prop look" value="lantern"/>
  </properties>
  <image width="82" height="80" source="pictures/prop-lantern.png"/>
 </tile>
 <tile id="68" type="prop">
  <properties>
   <property name="look" type="string" propertytype="prop look" value="lighthouse"/>
  </properties>
  <image width="194" height="446" source="pictures/prop-lighthouse.png"/>
 </tile>
 <tile id="69" type="prop">
  <properties>
   <property name="look" type="string" propertytype="prop look" value="lily"/>
  </properties>
  <image width="172" height="112" source="pictures/prop-lily.png"/>
 </tile>
 <tile id="70" type="prop">
  <properties>
   <property name="look" type="string" propertytype="prop look" value="liner"/>
  </properties>
  <image width="420" height="458" source="pictures/prop-liner.png"/>
 </tile>
 <tile id="71" type="prop">
  <properties>
   <property name="look" type="string" propertytype="prop look" value="mill"/>
  </properties>
  <image width="194" height="366" source="pictures/prop-mill.png"/>
 </tile>
 <tile id="72" type="prop">
  <properties>
   <property name="look" type="string" propertytype="prop look" value="mint_tree"/>
  </properties>
  <image width="174" height="480" source="pictures/prop-mint_tree.png"/>
 </tile>
 <tile id="73" type="prop">
  <properties>
   <property name="look" type="string" propertytype="prop look" value="mirror"/>
  </properties>
  <image width="144" height="292" source="pictures/prop-mirror.png"/>
 </tile>
 <tile id="74" type="prop">
  <properties>
   <property name="look" type="string" propertytype="prop look" value="nest"/>
  </properties>
  <image width="242" height="302" source="pictures/prop-nest.png"/>
 </tile>
 <tile id="75" type="prop">
  <properties>
   <property name="look" type="string" propertytype="prop look" value="night_light"/>
  </properties>
  <image width="144" height="274" source="pictures/prop-night_light.png"/>
 </tile>
 <tile id="76" type="prop">
  <properties>
   <property name="look" type="string" propertytype="prop look" value="office"/>
  </properties>
  <image width="188" height="476" source="pictures/prop-office.png"/>
 </tile>
 <tile id="77" type="prop">
  <properties>
   <property name="look" type="string" propertytype="prop look" value="palm"/>
  </properties>
  <image width="248" height="426" source="pictures/prop-palm.png"/>
 </tile>
 <tile id="78" type="prop">
  <properties>
   <property name="look" type="string" propertytype="prop look" value="parasol"/>
  </properties>
  <image width="250" height="396" source="pictures/prop-parasol.png"/>
 </tile>
 <tile id="79" type="prop">
  <properties>
   <property name="look" type="string" propertytype="prop look" value="perfume"/>
  </properties>
  <image width="144" height="206" source="pictures/prop-perfume.png"/>
 </tile>
 <tile id="80" type="prop">
  <properties>
   <property name="look" type="string" propertytype="prop look" value="plant"/>
  </properties>
  <image width="408" height="496" source="pictures/prop-plant.png"/>
 </tile>
 <tile id="81" type="prop">
  <properties>
   <property name="look" type="string" propertytype="prop look" value="plughole"/>
  </properties>
  <image width="200" height="164" source="pictures/prop-plughole.png"/>
 </tile>
 <tile id="82" type="prop">
  <properties>
   <property name="look" type="string" propertytype="prop look" value="pompoms"/>
  </properties>
  <image width="98" height="510" source="pictures/prop-pompoms.png"/>
 </tile>
 <tile id="83" type="prop">
  <properties>
   <property name="look" type="string" propertytype="prop look" value="pump"/>
  </properties>
  <image width="194" height="362" source="pictures/prop-pump.png"/>
 </tile>
 <tile id="84" type="prop">
  <properties>
   <property name="look" type="string" propertytype="prop look" value="rabbit"/>
  </properties>
  <image width="194" height="420" source="pictures/prop-rabbit.png"/>
 </tile>
 <tile id="85" type="prop">
  <properties>
   <property name="look" type="string" propertytype="prop look" value="red_ball"/>
  </properties>
  <image width="144" height="128" source="pictures/prop-red_ball.png"/>
 </tile>
 <tile id="86" type="prop">
  <properties>
   <property name="look" type="string" propertytype="prop look" value="red_marker"/>
  </properties>
  <image width="90" height="188" source="pictures/prop-red_marker.png"/>
 </tile>
 <tile id="87" type="prop">
  <properties>
   <property name="look" type="string" propertytype="prop look" value="reeds"/>
  </properties>
  <image width="102" height="206" source="pictures/prop-reeds.png"/>
 </tile>
 <tile id="88" type="prop">
  <properties>
   <property name="look" type="string" propertytype="prop look" value="rock"/>
  </properties>
  <image width="194" height="140" source="pictures/prop-rock.png"/>
 </tile>
 <tile id="89" type="prop">
  <properties>
   <property name="look" type="string" propertytype="prop look" value="ruin"/>
  </properties>
  <image width="194" height="212" source="pictures/prop-ruin.png"/>
 </tile>
 <tile id="90" type="prop">
  <properties>
   <property name="look" type="string" propertytype="prop look" value="sandcastle"/>
  </properties>
  <image width="194" height="288" source="pictures/prop-sandcastle.png"/>
 </tile>
 <tile id="91" type="prop">
  <properties>
   <property name="look" type="string" propertytype="prop look" value="shampoo"/>
  </properties>
  <image width="194" height="412" source="pictures/prop-shampoo.png"/>
 </tile>
 <tile id="92" type="prop">
  <properties>
   <property name="look" type="string" propertytype="prop look" value="sign"/>
  </properties>
  <image width="96" height="226" source="pictures/prop-sign.png"/>
 </tile>
 <tile id="93" type="prop">
  <properties>
   <property name="look" type="string" propertytype="prop look" value="stack"/>
  </properties>
  <image width="194" height="268" source="pictures/prop-stack.png"/>
 </tile>
 <tile id="94" type="prop">
  <properties>
   <property name="look" type="string" propertytype="prop look" value="starfish"/>
  </properties>
  <image width="90" height="106" source="pictures/prop-starfish.png"/>
 </tile>
 <tile id="95" type="prop">
  <properties>
   <property name="look" type="string" propertytype="prop look" value="suds"/>
  </properties>
  <image width="80" height="70" source="pictures/prop-suds.png"/>
 </tile>
 <tile id="96" type="prop">
  <properties>
   <property name="look" type="string" propertytype="prop look" value="swan"/>
  </properties>
  <image width="354" height="508" source="pictures/prop-swan.png"/>
 </tile>
 <tile id="97" type="prop">
  <properties>
   <property name="look" type="string" propertytype="prop look" value="tap_cold"/>
  </properties>
  <image width="124" height="372" source="pictures/prop-tap_cold.png"/>
 </tile>
 <tile id="98" type="prop">
  <properties>
   <property name="look" type="string" propertytype="prop look" value="tap_hot"/>
  </properties>
  <image width="124" height="372" source="pictures/prop-tap_hot.png"/>
 </tile>
 <tile id="99" type="prop">
  <properties>
   <property name="look" type="string" propertytype="prop look" value="teapot"/>
  </properties>
  <image width="218" height="280" source="pictures/prop-teapot.png"/>
 </tile>
 <tile id="100" type="prop">
  <properties>
   <property name="look" type="string" propertytype="prop look" value="toadstool"/>
  </properties>
  <image width="142" height="136" source="pictures/prop-toadstool.png"/>
 </tile>
 <tile id="101" type="prop">
  <properties>
   <property name="look" type="string" propertytype="prop look" value="toppled_plant"/>
  </properties>
  <image width="364" height="530" source="pictures/prop-toppled_plant.png"/>
 </tile>
 <tile id="102" type="prop">
  <properties>
   <property name="look" type="string" propertytype="prop look" value="towels"/>
  </properties>
  <image width="162" height="274" source="pictures/prop-towels.png"/>
 </tile>
 <tile id="103" type="prop">
  <properties>
   <property name="look" type="string" propertytype="prop look" value="tube"/>
  </properties>
  <image width="144" height="350" source="pictures/prop-tube.png"/>
 </tile>
 <tile id="104" type="prop">
  <properties>
   <property name="look" type="string" propertytype="prop look" value="whale"/>
  </properties>
  <image width="212" height="268" source="pictures/prop-whale.png"/>
 </tile>
 <tile id="105" type="prop">
  <properties>
   <property name="look" type="string" propertytype="prop look" value="yacht"/>
  </properties>
  <image width="144" height="264" source="pictures/prop-yacht.png"/>
 </tile>
 <tile id="106" type="puffer">
  <image width="144" height="172" source="pictures/puffer.png"/>
 </tile>
 <tile id="107" type="ramp">
  <image width="202" height="234" source="pictures/ramp.png"/>
 </tile>
 <tile id="108" type="rule">
  <image width="64" height="34" source="pictures/rule.png"/>
 </tile>
 <tile id="109" type="sculpture">
  <image width="354" height="508" source="pictures/sculpture.png"/>
 </tile>
 <tile id="110" type="seesaw">
  <image width="346" height="234" source="pictures/seesaw.png"/>
 </tile>
 <tile id="111" type="shark">
  <image width="194" height="110" source="pictures/shark.png"/>
 </tile>
 <tile id="112" type="sleeper">
  <image width="392" height="360" source="pictures/sleeper.png"/>
 </tile>
 <tile id="113" type="sponge">
  <image width="282" height="302" source="pictures/sponge.png"/>
 </tile>
 <tile id="114" type="target">
  <properties>
   <property name="look" type="string" propertytype="target look" value="bullseye"/>
  </properties>
  <image width="144" height="198" source="pictures/target-bullseye.png"/>
 </tile>
 <tile id="115" type="target">
  <properties>
   <property name="look" type="string" propertytype="target look" value="jelly"/>
  </properties>
  <image width="144" height="134" source="pictures/target-jelly.png"/>
 </tile>
 <tile id="116" type="thistle">
  <image width="146" height="662" source="pictures/thistle.png"/>
 </tile>
 <tile id="117" type="tide">
  <image width="62" height="34" source="pictures/tide.png"/>
 </tile>
 <tile id="118" type="tug">
  <image width="214" height="304" source="pictures/tug.png"/>
 </tile>
 <tile id="119" type="wand">
  <image width="74" height="226" source="pictures/wand.png"/>
 </tile>
 <tile id="120" type="watchdog">
  <image width="400" height="476" source="pictures/watchdog.png"/>
 </tile>
 <tile id="121" type="waypoint">
  <image width="116" height="34" source="pictures/waypoint.png"/>
 </tile>
 <tile id="122" type="wheel">
  <image width="144" height="244" source="pictures/wheel.png"/>
 </tile>
 <tile id="123" type="whirlpool">
  <image width="644" height="684" source="pictures/whirlpool.png"/>
 </tile>
 <tile id="124" type="npc">
  <image width="144" height="182" source="pictures/npc-grandma.png"/>
 </tile>
 <tile id="125" type="npc">
  <image width="156" height="202" source="pictures/npc-dylan.png"/>
 </tile>
 <tile id="126" type="npc">
  <image width="144" height="178" source="pictures/npc-barnaby.png"/>
 </tile>
 <tile id="127" type="npc">
  <image width="90" height="114" source="pictures/npc-pip.png"/>
 </tile>
 <tile id="128" type="npc">
  <image width="156" height="182" source="pictures/npc-clack.png"/>
 </tile>
 <tile id="129" type="npc">
  <image width="144" height="180" source="pictures/npc-winnie.png"/>
 </tile>
 <tile id="130" type="npc">
  <image width="144" height="166" source="pictures/npc-mabel.png"/>
 </tile>
 <tile id="131" type="npc">
  <image width="144" height="214" source="pictures/npc-gus.png"/>
 </tile>
 <tile id="132" type="npc">
  <image width="160" height="242" source="pictures/npc-olive.png"/>
 </tile>
 <tile id="133" type="bed">
  <image width="242" height="302" source="pictures/bed.png"/>
 </tile>
 <tile id="134" type="prop">
  <properties>
   <property name="look" type="string" propertytype="prop look" value="armchair"/>
  </properties>
  <image width="194" height="228" source="pictures/prop-armchair.png"/>
 </tile>
 <tile id="135" type="prop">
  <properties>
   <property name="look" type="string" propertytype="prop look" value="bookcase"/>
  </properties>
  <image width="144" height="276" source="pictures/prop-bookcase.png"/>
 </tile>
 <tile id="136" type="prop">
  <properties>
   <property name="look" type="string" propertytype="prop look" value="cot"/>
  </properties>
  <image width="56" height="108" source="pictures/prop-cot.png"/>
 </tile>
 <tile id="137" type="prop">
  <properties>
   <property name="look" type="string" propertytype="prop look" value="dog_bowl"/>
  </properties>
  <image width="144" height="108" source="pictures/prop-dog_bowl.png"/>
 </tile>
 <tile id="138" type="prop">
  <properties>
   <property name="look" type="string" propertytype="prop look" value="family_picture"/>
  </properties>
  <image width="144" height="156" source="pictures/prop-family_picture.png"/>
 </tile>
 <tile id="139" type="prop">
  <properties>
   <property name="look" type="string" propertytype="prop look" value="fence"/>
  </properties>
  <image width="168" height="104" source="pictures/prop-fence.png"/>
 </tile>
 <tile id="140" type="prop">
  <properties>
   <property name="look" type="string" propertytype="prop look" value="fish_sticker"/>
  </properties>
  <image width="168" height="94" source="pictures/prop-fish_sticker.png"/>
 </tile>
 <tile id="141" type="prop">
  <properties>
   <property name="look" type="string" propertytype="prop look" value="flannel"/>
  </properties>
  <image width="174" height="174" source="pictures/prop-flannel.png"/>
 </tile>
 <tile id="142" type="prop">
  <properties>
   <property name="look" type="string" propertytype="prop look" value="hair_things"/>
  </properties>
  <image width="150" height="96" source="pictures/prop-hair_things.png"/>
 </tile>
 <tile id="143" type="prop">
  <properties>
   <property name="look" type="string" propertytype="prop look" value="petals"/>
  </properties>
  <image width="196" height="168" source="pictures/prop-petals.png"/>
 </tile>
 <tile id="144" type="prop">
  <properties>
   <property name="look" type="string" propertytype="prop look" value="rug"/>
  </properties>
  <image width="396" height="270" source="pictures/prop-rug.png"/>
 </tile>
 <tile id="145" type="prop">
  <properties>
   <property name="look" type="string" propertytype="prop look" value="tea_table"/>
  </properties>
  <image width="204" height="166" source="pictures/prop-tea_table.png"/>
 </tile>
 <tile id="146" type="prop">
  <properties>
   <property name="look" type="string" propertytype="prop look" value="washing_line"/>
  </properties>
  <image width="256" height="212" source="pictures/prop-washing_line.png"/>
 </tile>
 <tile id="147" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="abc"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-abc.png"/>
 </tile>
 <tile id="148" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="anchor"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-anchor.png"/>
 </tile>
 <tile id="149" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="armchair"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-armchair.png"/>
 </tile>
 <tile id="150" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="barnaby"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-barnaby.png"/>
 </tile>
 <tile id="151" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="barrel"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-barrel.png"/>
 </tile>
 <tile id="152" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="barrier"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-barrier.png"/>
 </tile>
 <tile id="153" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="bath_bombs"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-bath_bombs.png"/>
 </tile>
 <tile id="154" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="beacon"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-beacon.png"/>
 </tile>
 <tile id="155" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="bin"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-bin.png"/>
 </tile>
 <tile id="156" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="blocked_plughole"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-blocked_plughole.png"/>
 </tile>
 <tile id="157" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="blossom_tree"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-blossom_tree.png"/>
 </tile>
 <tile id="158" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="boat"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-boat.png"/>
 </tile>
 <tile id="159" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="bone"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-bone.png"/>
 </tile>
 <tile id="160" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="bookcase"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-bookcase.png"/>
 </tile>
 <tile id="161" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="boxes"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-boxes.png"/>
 </tile>
 <tile id="162" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="bunting"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-bunting.png"/>
 </tile>
 <tile id="163" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="buoy"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-buoy.png"/>
 </tile>
 <tile id="164" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="candles"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-candles.png"/>
 </tile>
 <tile id="165" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="clack"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-clack.png"/>
 </tile>
 <tile id="166" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="containers"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-containers.png"/>
 </tile>
 <tile id="167" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="cot"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-cot.png"/>
 </tile>
 <tile id="168" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="cottage"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-cottage.png"/>
 </tile>
 <tile id="169" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="cup"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-cup.png"/>
 </tile>
 <tile id="170" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="darlene"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-darlene.png"/>
 </tile>
 <tile id="171" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="dog_bowl"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-dog_bowl.png"/>
 </tile>
 <tile id="172" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="dozer"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-dozer.png"/>
 </tile>
 <tile id="173" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="duck_tower"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-duck_tower.png"/>
 </tile>
 <tile id="174" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="duckling"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-duckling.png"/>
 </tile>
 <tile id="175" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="dustin"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-dustin.png"/>
 </tile>
 <tile id="176" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="dylan"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-dylan.png"/>
 </tile>
 <tile id="177" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="family_picture"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-family_picture.png"/>
 </tile>
 <tile id="178" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="fence"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-fence.png"/>
 </tile>
 <tile id="179" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="fir"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-fir.png"/>
 </tile>
 <tile id="180" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="fish_sticker"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-fish_sticker.png"/>
 </tile>
 <tile id="181" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="flags"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-flags.png"/>
 </tile>
 <tile id="182" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="flamingo"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-flamingo.png"/>
 </tile>
 <tile id="183" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="flannel"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-flannel.png"/>
 </tile>
 <tile id="184" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="grandma"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-grandma.png"/>
 </tile>
 <tile id="185" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="green_marker"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-green_marker.png"/>
 </tile>
 <tile id="186" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="gus"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-gus.png"/>
 </tile>
 <tile id="187" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="hair_things"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-hair_things.png"/>
 </tile>
 <tile id="188" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="lamp"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-lamp.png"/>
 </tile>
 <tile id="189" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="lantern"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-lantern.png"/>
 </tile>
 <tile id="190" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="lighthouse"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-lighthouse.png"/>
 </tile>
 <tile id="191" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="lily"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-lily.png"/>
 </tile>
 <tile id="192" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="liner"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-liner.png"/>
 </tile>
 <tile id="193" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="mabel"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-mabel.png"/>
 </tile>
 <tile id="194" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="mill"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-mill.png"/>
 </tile>
 <tile id="195" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="mint_tree"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-mint_tree.png"/>
 </tile>
 <tile id="196" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="mirror"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-mirror.png"/>
 </tile>
 <tile id="197" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="nest"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-nest.png"/>
 </tile>
 <tile id="198" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="night_light"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-night_light.png"/>
 </tile>
 <tile id="199" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="office"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-office.png"/>
 </tile>
 <tile id="200" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="olive"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-olive.png"/>
 </tile>
 <tile id="201" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="palm"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-palm.png"/>
 </tile>
 <tile id="202" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="parasol"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-parasol.png"/>
 </tile>
 <tile id="203" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="perfume"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-perfume.png"/>
 </tile>
 <tile id="204" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="petals"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-petals.png"/>
 </tile>
 <tile id="205" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="pip"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-pip.png"/>
 </tile>
 <tile id="206" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="plant"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-plant.png"/>
 </tile>
 <tile id="207" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="plughole"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-plughole.png"/>
 </tile>
 <tile id="208" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="pompoms"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-pompoms.png"/>
 </tile>
 <tile id="209" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="pump"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-pump.png"/>
 </tile>
 <tile id="210" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="rabbit"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-rabbit.png"/>
 </tile>
 <tile id="211" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="red_ball"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-red_ball.png"/>
 </tile>
 <tile id="212" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="red_marker"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-red_marker.png"/>
 </tile>
 <tile id="213" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="reeds"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-reeds.png"/>
 </tile>
 <tile id="214" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="rock"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-rock.png"/>
 </tile>
 <tile id="215" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="rug"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-rug.png"/>
 </tile>
 <tile id="216" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="ruin"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-ruin.png"/>
 </tile>
 <tile id="217" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="sandcastle"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-sandcastle.png"/>
 </tile>
 <tile id="218" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="shampoo"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-shampoo.png"/>
 </tile>
 <tile id="219" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="sign"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-sign.png"/>
 </tile>
 <tile id="220" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="stack"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-stack.png"/>
 </tile>
 <tile id="221" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="starfish"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-starfish.png"/>
 </tile>
 <tile id="222" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="suds"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-suds.png"/>
 </tile>
 <tile id="223" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="swan"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-swan.png"/>
 </tile>
 <tile id="224" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="tap_cold"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-tap_cold.png"/>
 </tile>
 <tile id="225" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="tap_hot"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-tap_hot.png"/>
 </tile>
 <tile id="226" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="tea_table"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-tea_table.png"/>
 </tile>
 <tile id="227" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="teapot"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-teapot.png"/>
 </tile>
 <tile id="228" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="toadstool"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-toadstool.png"/>
 </tile>
 <tile id="229" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="toppled_plant"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-toppled_plant.png"/>
 </tile>
 <tile id="230" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="towels"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-towels.png"/>
 </tile>
 <tile id="231" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="tube"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-tube.png"/>
 </tile>
 <tile id="232" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="washing_line"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-washing_line.png"/>
 </tile>
 <tile id="233" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="whale"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-whale.png"/>
 </tile>
 <tile id="234" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="winnie"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-winnie.png"/>
 </tile>
 <tile id="235" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="yacht"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-yacht.png"/>
 </tile>
 <tile id="236" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="squeaker"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-squeaker.png"/>
 </tile>
 <tile id="237" type="burr">
  <image width="58" height="42" source="pictures/burr.png"/>
 </tile>
 <tile id="238" type="duckling_plate">
  <image width="148" height="186" source="pictures/duckling_plate.png"/>
 </tile>
 <tile id="239" type="net">
  <image width="128" height="614" source="pictures/net.png"/>
 </tile>
 <tile id="240" type="prop">
  <properties>
   <property name="look" type="string" propertytype="prop look" value="squeaker"/>
  </properties>
  <image width="50" height="96" source="pictures/prop-squeaker.png"/>
 </tile>
</tileset>
