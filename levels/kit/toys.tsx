<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="toys" tilewidth="868" tileheight="870" tilecount="574" columns="0" objectalignment="center">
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
 <tile id="241" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="bricks"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-bricks.png"/>
 </tile>
 <tile id="242" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="drain_sign"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-drain_sign.png"/>
 </tile>
 <tile id="243" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="fill_sign"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-fill_sign.png"/>
 </tile>
 <tile id="244" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="form"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-form.png"/>
 </tile>
 <tile id="245" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="paper_rolls"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-paper_rolls.png"/>
 </tile>
 <tile id="246" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="pirate"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-pirate.png"/>
 </tile>
 <tile id="247" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="snores"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-snores.png"/>
 </tile>
 <tile id="248" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="soap_bar"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-soap_bar.png"/>
 </tile>
 <tile id="249" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="stamp"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-stamp.png"/>
 </tile>
 <tile id="250" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="stamped_form"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-stamped_form.png"/>
 </tile>
 <tile id="251" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="umbrella"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-umbrella.png"/>
 </tile>
 <tile id="252" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="wall_star"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-wall_star.png"/>
 </tile>
 <tile id="253" type="bath_bomb">
  <image width="660" height="130" source="pictures/bath_bomb.png"/>
 </tile>
 <tile id="254" type="beacon">
  <image width="206" height="802" source="pictures/beacon.png"/>
 </tile>
 <tile id="255" type="blower">
  <image width="162" height="290" source="pictures/blower.png"/>
 </tile>
 <tile id="256" type="cargo">
  <properties>
   <property name="look" type="string" propertytype="cargo look" value="abc"/>
  </properties>
  <image width="176" height="390" source="pictures/cargo-abc.png"/>
 </tile>
 <tile id="257" type="cargo">
  <properties>
   <property name="look" type="string" propertytype="cargo look" value="anchor"/>
  </properties>
  <image width="144" height="166" source="pictures/cargo-anchor.png"/>
 </tile>
 <tile id="258" type="cargo">
  <properties>
   <property name="look" type="string" propertytype="cargo look" value="armchair"/>
  </properties>
  <image width="190" height="228" source="pictures/cargo-armchair.png"/>
 </tile>
 <tile id="259" type="cargo">
  <properties>
   <property name="look" type="string" propertytype="cargo look" value="barrel"/>
  </properties>
  <image width="144" height="172" source="pictures/cargo-barrel.png"/>
 </tile>
 <tile id="260" type="cargo">
  <properties>
   <property name="look" type="string" propertytype="cargo look" value="barrier"/>
  </properties>
  <image width="148" height="160" source="pictures/cargo-barrier.png"/>
 </tile>
 <tile id="261" type="cargo">
  <properties>
   <property name="look" type="string" propertytype="cargo look" value="bath_bombs"/>
  </properties>
  <image width="144" height="178" source="pictures/cargo-bath_bombs.png"/>
 </tile>
 <tile id="262" type="cargo">
  <properties>
   <property name="look" type="string" propertytype="cargo look" value="beacon"/>
  </properties>
  <image width="170" height="802" source="pictures/cargo-beacon.png"/>
 </tile>
 <tile id="263" type="cargo">
  <properties>
   <property name="look" type="string" propertytype="cargo look" value="bin"/>
  </properties>
  <image width="144" height="204" source="pictures/cargo-bin.png"/>
 </tile>
 <tile id="264" type="cargo">
  <properties>
   <property name="look" type="string" propertytype="cargo look" value="blocked_plughole"/>
  </properties>
  <image width="200" height="164" source="pictures/cargo-blocked_plughole.png"/>
 </tile>
 <tile id="265" type="cargo">
  <properties>
   <property name="look" type="string" propertytype="cargo look" value="blossom_tree"/>
  </properties>
  <image width="174" height="480" source="pictures/cargo-blossom_tree.png"/>
 </tile>
 <tile id="266" type="cargo">
  <properties>
   <property name="look" type="string" propertytype="cargo look" value="boat"/>
  </properties>
  <image width="190" height="276" source="pictures/cargo-boat.png"/>
 </tile>
 <tile id="267" type="cargo">
  <properties>
   <property name="look" type="string" propertytype="cargo look" value="bone"/>
  </properties>
  <image width="144" height="104" source="pictures/cargo-bone.png"/>
 </tile>
 <tile id="268" type="cargo">
  <properties>
   <property name="look" type="string" propertytype="cargo look" value="bookcase"/>
  </properties>
  <image width="144" height="276" source="pictures/cargo-bookcase.png"/>
 </tile>
 <tile id="269" type="cargo">
  <properties>
   <property name="look" type="string" propertytype="cargo look" value="boxes"/>
  </properties>
  <image width="186" height="272" source="pictures/cargo-boxes.png"/>
 </tile>
 <tile id="270" type="cargo">
  <properties>
   <property name="look" type="string" propertytype="cargo look" value="bricks"/>
  </properties>
  <image width="144" height="354" source="pictures/cargo-bricks.png"/>
 </tile>
 <tile id="271" type="cargo">
  <properties>
   <property name="look" type="string" propertytype="cargo look" value="bunting"/>
  </properties>
  <image width="320" height="268" source="pictures/cargo-bunting.png"/>
 </tile>
 <tile id="272" type="cargo">
  <properties>
   <property name="look" type="string" propertytype="cargo look" value="buoy"/>
  </properties>
  <image width="144" height="130" source="pictures/cargo-buoy.png"/>
 </tile>
 <tile id="273" type="cargo">
  <properties>
   <property name="look" type="string" propertytype="cargo look" value="candles"/>
  </properties>
  <image width="144" height="222" source="pictures/cargo-candles.png"/>
 </tile>
 <tile id="274" type="cargo">
  <properties>
   <property name="look" type="string" propertytype="cargo look" value="containers"/>
  </properties>
  <image width="148" height="316" source="pictures/cargo-containers.png"/>
 </tile>
 <tile id="275" type="cargo">
  <properties>
   <property name="look" type="string" propertytype="cargo look" value="cot"/>
  </properties>
  <image width="144" height="108" source="pictures/cargo-cot.png"/>
 </tile>
 <tile id="276" type="cargo">
  <properties>
   <property name="look" type="string" propertytype="cargo look" value="cottage"/>
  </properties>
  <image width="236" height="366" source="pictures/cargo-cottage.png"/>
 </tile>
 <tile id="277" type="cargo">
  <properties>
   <property name="look" type="string" propertytype="cargo look" value="cup"/>
  </properties>
  <image width="144" height="404" source="pictures/cargo-cup.png"/>
 </tile>
 <tile id="278" type="cargo">
  <properties>
   <property name="look" type="string" propertytype="cargo look" value="dog_bowl"/>
  </properties>
  <image width="144" height="108" source="pictures/cargo-dog_bowl.png"/>
 </tile>
 <tile id="279" type="cargo">
  <properties>
   <property name="look" type="string" propertytype="cargo look" value="drain_sign"/>
  </properties>
  <image width="144" height="274" source="pictures/cargo-drain_sign.png"/>
 </tile>
 <tile id="280" type="cargo">
  <properties>
   <property name="look" type="string" propertytype="cargo look" value="duck_tower"/>
  </properties>
  <image width="144" height="756" source="pictures/cargo-duck_tower.png"/>
 </tile>
 <tile id="281" type="cargo">
  <properties>
   <property name="look" type="string" propertytype="cargo look" value="family_picture"/>
  </properties>
  <image width="144" height="160" source="pictures/cargo-family_picture.png"/>
 </tile>
 <tile id="282" type="cargo">
  <properties>
   <property name="look" type="string" propertytype="cargo look" value="fence"/>
  </properties>
  <image width="168" height="104" source="pictures/cargo-fence.png"/>
 </tile>
 <tile id="283" type="cargo">
  <properties>
   <property name="look" type="string" propertytype="cargo look" value="fill_sign"/>
  </properties>
  <image width="144" height="274" source="pictures/cargo-fill_sign.png"/>
 </tile>
 <tile id="284" type="cargo">
  <properties>
   <property name="look" type="string" propertytype="cargo look" value="fir"/>
  </properties>
  <image width="160" height="460" source="pictures/cargo-fir.png"/>
 </tile>
 <tile id="285" type="cargo">
  <properties>
   <property name="look" type="string" propertytype="cargo look" value="fish_sticker"/>
  </properties>
  <image width="168" height="104" source="pictures/cargo-fish_sticker.png"/>
 </tile>
 <tile id="286" type="cargo">
  <properties>
   <property name="look" type="string" propertytype="cargo look" value="flags"/>
  </properties>
  <image width="298" height="268" source="pictures/cargo-flags.png"/>
 </tile>
 <tile id="287" type="cargo">
  <properties>
   <property name="look" type="string" propertytype="cargo look" value="flamingo"/>
  </properties>
  <image width="144" height="184" source="pictures/cargo-flamingo.png"/>
 </tile>
 <tile id="288" type="cargo">
  <properties>
   <property name="look" type="string" propertytype="cargo look" value="flannel"/>
  </properties>
  <image width="174" height="174" source="pictures/cargo-flannel.png"/>
 </tile>
 <tile id="289" type="cargo">
  <properties>
   <property name="look" type="string" propertytype="cargo look" value="form"/>
  </properties>
  <image width="144" height="170" source="pictures/cargo-form.png"/>
 </tile>
 <tile id="290" type="cargo">
  <properties>
   <property name="look" type="string" propertytype="cargo look" value="green_marker"/>
  </properties>
  <image width="144" height="188" source="pictures/cargo-green_marker.png"/>
 </tile>
 <tile id="291" type="cargo">
  <properties>
   <property name="look" type="string" propertytype="cargo look" value="hair_things"/>
  </properties>
  <image width="150" height="104" source="pictures/cargo-hair_things.png"/>
 </tile>
 <tile id="292" type="cargo">
  <properties>
   <property name="look" type="string" propertytype="cargo look" value="lamp"/>
  </properties>
  <image width="144" height="276" source="pictures/cargo-lamp.png"/>
 </tile>
 <tile id="293" type="cargo">
  <properties>
   <property name="look" type="string" propertytype="cargo look" value="lantern"/>
  </properties>
  <image width="144" height="104" source="pictures/cargo-lantern.png"/>
 </tile>
 <tile id="294" type="cargo">
  <properties>
   <property name="look" type="string" propertytype="cargo look" value="lighthouse"/>
  </properties>
  <image width="144" height="446" source="pictures/cargo-lighthouse.png"/>
 </tile>
 <tile id="295" type="cargo">
  <properties>
   <property name="look" type="string" propertytype="cargo look" value="lily"/>
  </properties>
  <image width="172" height="112" source="pictures/cargo-lily.png"/>
 </tile>
 <tile id="296" type="cargo">
  <properties>
   <property name="look" type="string" propertytype="cargo look" value="liner"/>
  </properties>
  <image width="420" height="458" source="pictures/cargo-liner.png"/>
 </tile>
 <tile id="297" type="cargo">
  <properties>
   <property name="look" type="string" propertytype="cargo look" value="mill"/>
  </properties>
  <image width="144" height="366" source="pictures/cargo-mill.png"/>
 </tile>
 <tile id="298" type="cargo">
  <properties>
   <property name="look" type="string" propertytype="cargo look" value="mint_tree"/>
  </properties>
  <image width="174" height="480" source="pictures/cargo-mint_tree.png"/>
 </tile>
 <tile id="299" type="cargo">
  <properties>
   <property name="look" type="string" propertytype="cargo look" value="mirror"/>
  </properties>
  <image width="144" height="292" source="pictures/cargo-mirror.png"/>
 </tile>
 <tile id="300" type="cargo">
  <properties>
   <property name="look" type="string" propertytype="cargo look" value="nest"/>
  </properties>
  <image width="214" height="302" source="pictures/cargo-nest.png"/>
 </tile>
 <tile id="301" type="cargo">
  <properties>
   <property name="look" type="string" propertytype="cargo look" value="night_light"/>
  </properties>
  <image width="144" height="274" source="pictures/cargo-night_light.png"/>
 </tile>
 <tile id="302" type="cargo">
  <properties>
   <property name="look" type="string" propertytype="cargo look" value="office"/>
  </properties>
  <image width="174" height="476" source="pictures/cargo-office.png"/>
 </tile>
 <tile id="303" type="cargo">
  <properties>
   <property name="look" type="string" propertytype="cargo look" value="palm"/>
  </properties>
  <image width="248" height="426" source="pictures/cargo-palm.png"/>
 </tile>
 <tile id="304" type="cargo">
  <properties>
   <property name="look" type="string" propertytype="cargo look" value="paper_rolls"/>
  </properties>
  <image width="144" height="294" source="pictures/cargo-paper_rolls.png"/>
 </tile>
 <tile id="305" type="cargo">
  <properties>
   <property name="look" type="string" propertytype="cargo look" value="parasol"/>
  </properties>
  <image width="250" height="396" source="pictures/cargo-parasol.png"/>
 </tile>
 <tile id="306" type="cargo">
  <properties>
   <property name="look" type="string" propertytype="cargo look" value="perfume"/>
  </properties>
  <image width="144" height="206" source="pictures/cargo-perfume.png"/>
 </tile>
 <tile id="307" type="cargo">
  <properties>
   <property name="look" type="string" propertytype="cargo look" value="petals"/>
  </properties>
  <image width="196" height="168" source="pictures/cargo-petals.png"/>
 </tile>
 <tile id="308" type="cargo">
  <properties>
   <property name="look" type="string" propertytype="cargo look" value="plant"/>
  </properties>
  <image width="408" height="496" source="pictures/cargo-plant.png"/>
 </tile>
 <tile id="309" type="cargo">
  <properties>
   <property name="look" type="string" propertytype="cargo look" value="plughole"/>
  </properties>
  <image width="200" height="164" source="pictures/cargo-plughole.png"/>
 </tile>
 <tile id="310" type="cargo">
  <properties>
   <property name="look" type="string" propertytype="cargo look" value="pompoms"/>
  </properties>
  <image width="144" height="510" source="pictures/cargo-pompoms.png"/>
 </tile>
 <tile id="311" type="cargo">
  <properties>
   <property name="look" type="string" propertytype="cargo look" value="pump"/>
  </properties>
  <image width="144" height="362" source="pictures/cargo-pump.png"/>
 </tile>
 <tile id="312" type="cargo">
  <properties>
   <property name="look" type="string" propertytype="cargo look" value="rabbit"/>
  </properties>
  <image width="144" height="420" source="pictures/cargo-rabbit.png"/>
 </tile>
 <tile id="313" type="cargo">
  <properties>
   <property name="look" type="string" propertytype="cargo look" value="red_ball"/>
  </properties>
  <image width="144" height="128" source="pictures/cargo-red_ball.png"/>
 </tile>
 <tile id="314" type="cargo">
  <properties>
   <property name="look" type="string" propertytype="cargo look" value="red_marker"/>
  </properties>
  <image width="144" height="188" source="pictures/cargo-red_marker.png"/>
 </tile>
 <tile id="315" type="cargo">
  <properties>
   <property name="look" type="string" propertytype="cargo look" value="reeds"/>
  </properties>
  <image width="144" height="206" source="pictures/cargo-reeds.png"/>
 </tile>
 <tile id="316" type="cargo">
  <properties>
   <property name="look" type="string" propertytype="cargo look" value="rock"/>
  </properties>
  <image width="144" height="130" source="pictures/cargo-rock.png"/>
 </tile>
 <tile id="317" type="cargo">
  <properties>
   <property name="look" type="string" propertytype="cargo look" value="rug"/>
  </properties>
  <image width="396" height="270" source="pictures/cargo-rug.png"/>
 </tile>
 <tile id="318" type="cargo">
  <properties>
   <property name="look" type="string" propertytype="cargo look" value="ruin"/>
  </properties>
  <image width="162" height="212" source="pictures/cargo-ruin.png"/>
 </tile>
 <tile id="319" type="cargo">
  <properties>
   <property name="look" type="string" propertytype="cargo look" value="sandcastle"/>
  </properties>
  <image width="158" height="288" source="pictures/cargo-sandcastle.png"/>
 </tile>
 <tile id="320" type="cargo">
  <properties>
   <property name="look" type="string" propertytype="cargo look" value="shampoo"/>
  </properties>
  <image width="144" height="412" source="pictures/cargo-shampoo.png"/>
 </tile>
 <tile id="321" type="cargo">
  <properties>
   <property name="look" type="string" propertytype="cargo look" value="sign"/>
  </properties>
  <image width="144" height="226" source="pictures/cargo-sign.png"/>
 </tile>
 <tile id="322" type="cargo">
  <properties>
   <property name="look" type="string" propertytype="cargo look" value="snores"/>
  </properties>
  <image width="252" height="384" source="pictures/cargo-snores.png"/>
 </tile>
 <tile id="323" type="cargo">
  <properties>
   <property name="look" type="string" propertytype="cargo look" value="soap_bar"/>
  </properties>
  <image width="144" height="104" source="pictures/cargo-soap_bar.png"/>
 </tile>
 <tile id="324" type="cargo">
  <properties>
   <property name="look" type="string" propertytype="cargo look" value="squeaker"/>
  </properties>
  <image width="144" height="104" source="pictures/cargo-squeaker.png"/>
 </tile>
 <tile id="325" type="cargo">
  <properties>
   <property name="look" type="string" propertytype="cargo look" value="stack"/>
  </properties>
  <image width="144" height="268" source="pictures/cargo-stack.png"/>
 </tile>
 <tile id="326" type="cargo">
  <properties>
   <property name="look" type="string" propertytype="cargo look" value="stamp"/>
  </properties>
  <image width="144" height="136" source="pictures/cargo-stamp.png"/>
 </tile>
 <tile id="327" type="cargo">
  <properties>
   <property name="look" type="string" propertytype="cargo look" value="stamped_form"/>
  </properties>
  <image width="144" height="170" source="pictures/cargo-stamped_form.png"/>
 </tile>
 <tile id="328" type="cargo">
  <properties>
   <property name="look" type="string" propertytype="cargo look" value="starfish"/>
  </properties>
  <image width="144" height="106" source="pictures/cargo-starfish.png"/>
 </tile>
 <tile id="329" type="cargo">
  <properties>
   <property name="look" type="string" propertytype="cargo look" value="suds"/>
  </properties>
  <image width="144" height="104" source="pictures/cargo-suds.png"/>
 </tile>
 <tile id="330" type="cargo">
  <properties>
   <property name="look" type="string" propertytype="cargo look" value="swan"/>
  </properties>
  <image width="354" height="508" source="pictures/cargo-swan.png"/>
 </tile>
 <tile id="331" type="cargo">
  <properties>
   <property name="look" type="string" propertytype="cargo look" value="tap_cold"/>
  </properties>
  <image width="144" height="372" source="pictures/cargo-tap_cold.png"/>
 </tile>
 <tile id="332" type="cargo">
  <properties>
   <property name="look" type="string" propertytype="cargo look" value="tap_hot"/>
  </properties>
  <image width="144" height="372" source="pictures/cargo-tap_hot.png"/>
 </tile>
 <tile id="333" type="cargo">
  <properties>
   <property name="look" type="string" propertytype="cargo look" value="tea_table"/>
  </properties>
  <image width="204" height="166" source="pictures/cargo-tea_table.png"/>
 </tile>
 <tile id="334" type="cargo">
  <properties>
   <property name="look" type="string" propertytype="cargo look" value="teapot"/>
  </properties>
  <image width="218" height="280" source="pictures/cargo-teapot.png"/>
 </tile>
 <tile id="335" type="cargo">
  <properties>
   <property name="look" type="string" propertytype="cargo look" value="toadstool"/>
  </properties>
  <image width="144" height="136" source="pictures/cargo-toadstool.png"/>
 </tile>
 <tile id="336" type="cargo">
  <properties>
   <property name="look" type="string" propertytype="cargo look" value="toppled_plant"/>
  </properties>
  <image width="364" height="530" source="pictures/cargo-toppled_plant.png"/>
 </tile>
 <tile id="337" type="cargo">
  <properties>
   <property name="look" type="string" propertytype="cargo look" value="towels"/>
  </properties>
  <image width="162" height="274" source="pictures/cargo-towels.png"/>
 </tile>
 <tile id="338" type="cargo">
  <properties>
   <property name="look" type="string" propertytype="cargo look" value="tube"/>
  </properties>
  <image width="144" height="350" source="pictures/cargo-tube.png"/>
 </tile>
 <tile id="339" type="cargo">
  <properties>
   <property name="look" type="string" propertytype="cargo look" value="umbrella"/>
  </properties>
  <image width="144" height="246" source="pictures/cargo-umbrella.png"/>
 </tile>
 <tile id="340" type="cargo">
  <properties>
   <property name="look" type="string" propertytype="cargo look" value="wall_star"/>
  </properties>
  <image width="144" height="104" source="pictures/cargo-wall_star.png"/>
 </tile>
 <tile id="341" type="cargo">
  <properties>
   <property name="look" type="string" propertytype="cargo look" value="washing_line"/>
  </properties>
  <image width="256" height="212" source="pictures/cargo-washing_line.png"/>
 </tile>
 <tile id="342" type="cargo">
  <properties>
   <property name="look" type="string" propertytype="cargo look" value="whale"/>
  </properties>
  <image width="212" height="268" source="pictures/cargo-whale.png"/>
 </tile>
 <tile id="343" type="cargo">
  <properties>
   <property name="look" type="string" propertytype="cargo look" value="yacht"/>
  </properties>
  <image width="144" height="264" source="pictures/cargo-yacht.png"/>
 </tile>
 <tile id="344" type="castaway">
  <image width="326" height="534" source="pictures/castaway.png"/>
 </tile>
 <tile id="345" type="chorus">
  <image width="90" height="34" source="pictures/chorus.png"/>
 </tile>
 <tile id="346" type="clam">
  <image width="144" height="124" source="pictures/clam.png"/>
 </tile>
 <tile id="347" type="clock">
  <image width="144" height="194" source="pictures/clock.png"/>
 </tile>
 <tile id="348" type="clog">
  <image width="144" height="360" source="pictures/clog.png"/>
 </tile>
 <tile id="349" type="clutter">
  <properties>
   <property name="look" type="string" propertytype="clutter look" value="abc"/>
  </properties>
  <image width="188" height="390" source="pictures/clutter-abc.png"/>
 </tile>
 <tile id="350" type="clutter">
  <properties>
   <property name="look" type="string" propertytype="clutter look" value="anchor"/>
  </properties>
  <image width="90" height="166" source="pictures/clutter-anchor.png"/>
 </tile>
 <tile id="351" type="clutter">
  <properties>
   <property name="look" type="string" propertytype="clutter look" value="armchair"/>
  </properties>
  <image width="194" height="228" source="pictures/clutter-armchair.png"/>
 </tile>
 <tile id="352" type="clutter">
  <properties>
   <property name="look" type="string" propertytype="clutter look" value="barrel"/>
  </properties>
  <image width="90" height="172" source="pictures/clutter-barrel.png"/>
 </tile>
 <tile id="353" type="clutter">
  <properties>
   <property name="look" type="string" propertytype="clutter look" value="barrier"/>
  </properties>
  <image width="148" height="160" source="pictures/clutter-barrier.png"/>
 </tile>
 <tile id="354" type="clutter">
  <properties>
   <property name="look" type="string" propertytype="clutter look" value="bath_bombs"/>
  </properties>
  <image width="194" height="178" source="pictures/clutter-bath_bombs.png"/>
 </tile>
 <tile id="355" type="clutter">
  <properties>
   <property name="look" type="string" propertytype="clutter look" value="beacon"/>
  </properties>
  <image width="206" height="802" source="pictures/clutter-beacon.png"/>
 </tile>
 <tile id="356" type="clutter">
  <properties>
   <property name="look" type="string" propertytype="clutter look" value="bin"/>
  </properties>
  <image width="144" height="204" source="pictures/clutter-bin.png"/>
 </tile>
 <tile id="357" type="clutter">
  <properties>
   <property name="look" type="string" propertytype="clutter look" value="blocked_plughole"/>
  </properties>
  <image width="200" height="164" source="pictures/clutter-blocked_plughole.png"/>
 </tile>
 <tile id="358" type="clutter">
  <properties>
   <property name="look" type="string" propertytype="clutter look" value="blossom_tree"/>
  </properties>
  <image width="174" height="480" source="pictures/clutter-blossom_tree.png"/>
 </tile>
 <tile id="359" type="clutter">
  <properties>
   <property name="look" type="string" propertytype="clutter look" value="boat"/>
  </properties>
  <image width="206" height="276" source="pictures/clutter-boat.png"/>
 </tile>
 <tile id="360" type="clutter">
  <properties>
   <property name="look" type="string" propertytype="clutter look" value="bone"/>
  </properties>
  <image width="116" height="84" source="pictures/clutter-bone.png"/>
 </tile>
 <tile id="361" type="clutter">
  <properties>
   <property name="look" type="string" propertytype="clutter look" value="bookcase"/>
  </properties>
  <image width="144" height="276" source="pictures/clutter-bookcase.png"/>
 </tile>
 <tile id="362" type="clutter">
  <properties>
   <property name="look" type="string" propertytype="clutter look" value="boxes"/>
  </properties>
  <image width="188" height="272" source="pictures/clutter-boxes.png"/>
 </tile>
 <tile id="363" type="clutter">
  <properties>
   <property name="look" type="string" propertytype="clutter look" value="bricks"/>
  </properties>
  <image width="194" height="354" source="pictures/clutter-bricks.png"/>
 </tile>
 <tile id="364" type="clutter">
  <properties>
   <property name="look" type="string" propertytype="clutter look" value="bunting"/>
  </properties>
  <image width="320" height="268" source="pictures/clutter-bunting.png"/>
 </tile>
 <tile id="365" type="clutter">
  <properties>
   <property name="look" type="string" propertytype="clutter look" value="buoy"/>
  </properties>
  <image width="90" height="130" source="pictures/clutter-buoy.png"/>
 </tile>
 <tile id="366" type="clutter">
  <properties>
   <property name="look" type="string" propertytype="clutter look" value="candles"/>
  </properties>
  <image width="194" height="222" source="pictures/clutter-candles.png"/>
 </tile>
 <tile id="367" type="clutter">
  <properties>
   <property name="look" type="string" propertytype="clutter look" value="containers"/>
  </properties>
  <image width="194" height="316" source="pictures/clutter-containers.png"/>
 </tile>
 <tile id="368" type="clutter">
  <properties>
   <property name="look" type="string" propertytype="clutter look" value="cot"/>
  </properties>
  <image width="90" height="108" source="pictures/clutter-cot.png"/>
 </tile>
 <tile id="369" type="clutter">
  <properties>
   <property name="look" type="string" propertytype="clutter look" value="cottage"/>
  </properties>
  <image width="236" height="366" source="pictures/clutter-cottage.png"/>
 </tile>
 <tile id="370" type="clutter">
  <properties>
   <property name="look" type="string" propertytype="clutter look" value="cup"/>
  </properties>
  <image width="194" height="404" source="pictures/clutter-cup.png"/>
 </tile>
 <tile id="371" type="clutter">
  <properties>
   <property name="look" type="string" propertytype="clutter look" value="dog_bowl"/>
  </properties>
  <image width="144" height="108" source="pictures/clutter-dog_bowl.png"/>
 </tile>
 <tile id="372" type="clutter">
  <properties>
   <property name="look" type="string" propertytype="clutter look" value="drain_sign"/>
  </properties>
  <image width="100" height="274" source="pictures/clutter-drain_sign.png"/>
 </tile>
 <tile id="373" type="clutter">
  <properties>
   <property name="look" type="string" propertytype="clutter look" value="duck_tower"/>
  </properties>
  <image width="144" height="756" source="pictures/clutter-duck_tower.png"/>
 </tile>
 <tile id="374" type="clutter">
  <properties>
   <property name="look" type="string" propertytype="clutter look" value="family_picture"/>
  </properties>
  <image width="144" height="160" source="pictures/clutter-family_picture.png"/>
 </tile>
 <tile id="375" type="clutter">
  <properties>
   <property name="look" type="string" propertytype="clutter look" value="fence"/>
  </properties>
  <image width="168" height="104" source="pictures/clutter-fence.png"/>
 </tile>
 <tile id="376" type="clutter">
  <properties>
   <property name="look" type="string" propertytype="clutter look" value="fill_sign"/>
  </properties>
  <image width="100" height="274" source="pictures/clutter-fill_sign.png"/>
 </tile>
 <tile id="377" type="clutter">
  <properties>
   <property name="look" type="string" propertytype="clutter look" value="fir"/>
  </properties>
  <image width="160" height="460" source="pictures/clutter-fir.png"/>
 </tile>
 <tile id="378" type="clutter">
  <properties>
   <property name="look" type="string" propertytype="clutter look" value="fish_sticker"/>
  </properties>
  <image width="168" height="94" source="pictures/clutter-fish_sticker.png"/>
 </tile>
 <tile id="379" type="clutter">
  <properties>
   <property name="look" type="string" propertytype="clutter look" value="flags"/>
  </properties>
  <image width="298" height="268" source="pictures/clutter-flags.png"/>
 </tile>
 <tile id="380" type="clutter">
  <properties>
   <property name="look" type="string" propertytype="clutter look" value="flamingo"/>
  </properties>
  <image width="194" height="184" source="pictures/clutter-flamingo.png"/>
 </tile>
 <tile id="381" type="clutter">
  <properties>
   <property name="look" type="string" propertytype="clutter look" value="flannel"/>
  </properties>
  <image width="174" height="174" source="pictures/clutter-flannel.png"/>
 </tile>
 <tile id="382" type="clutter">
  <properties>
   <property name="look" type="string" propertytype="clutter look" value="form"/>
  </properties>
  <image width="90" height="170" source="pictures/clutter-form.png"/>
 </tile>
 <tile id="383" type="clutter">
  <properties>
   <property name="look" type="string" propertytype="clutter look" value="green_marker"/>
  </properties>
  <image width="90" height="188" source="pictures/clutter-green_marker.png"/>
 </tile>
 <tile id="384" type="clutter">
  <properties>
   <property name="look" type="string" propertytype="clutter look" value="hair_things"/>
  </properties>
  <image width="150" height="96" source="pictures/clutter-hair_things.png"/>
 </tile>
 <tile id="385" type="clutter">
  <properties>
   <property name="look" type="string" propertytype="clutter look" value="lamp"/>
  </properties>
  <image width="90" height="276" source="pictures/clutter-lamp.png"/>
 </tile>
 <tile id="386" type="clutter">
  <properties>
   <property name="look" type="string" propertytype="clutter look" value="lantern"/>
  </properties>
  <image width="90" height="80" source="pictures/clutter-lantern.png"/>
 </tile>
 <tile id="387" type="clutter">
  <properties>
   <property name="look" type="string" propertytype="clutter look" value="lighthouse"/>
  </properties>
  <image width="194" height="446" source="pictures/clutter-lighthouse.png"/>
 </tile>
 <tile id="388" type="clutter">
  <properties>
   <property name="look" type="string" propertytype="clutter look" value="lily"/>
  </properties>
  <image width="172" height="112" source="pictures/clutter-lily.png"/>
 </tile>
 <tile id="389" type="clutter">
  <properties>
   <property name="look" type="string" propertytype="clutter look" value="liner"/>
  </properties>
  <image width="420" height="458" source="pictures/clutter-liner.png"/>
 </tile>
 <tile id="390" type="clutter">
  <properties>
   <property name="look" type="string" propertytype="clutter look" value="mill"/>
  </properties>
  <image width="194" height="366" source="pictures/clutter-mill.png"/>
 </tile>
 <tile id="391" type="clutter">
  <properties>
   <property name="look" type="string" propertytype="clutter look" value="mint_tree"/>
  </properties>
  <image width="174" height="480" source="pictures/clutter-mint_tree.png"/>
 </tile>
 <tile id="392" type="clutter">
  <properties>
   <property name="look" type="string" propertytype="clutter look" value="mirror"/>
  </properties>
  <image width="144" height="292" source="pictures/clutter-mirror.png"/>
 </tile>
 <tile id="393" type="clutter">
  <properties>
   <property name="look" type="string" propertytype="clutter look" value="nest"/>
  </properties>
  <image width="242" height="302" source="pictures/clutter-nest.png"/>
 </tile>
 <tile id="394" type="clutter">
  <properties>
   <property name="look" type="string" propertytype="clutter look" value="night_light"/>
  </properties>
  <image width="144" height="274" source="pictures/clutter-night_light.png"/>
 </tile>
 <tile id="395" type="clutter">
  <properties>
   <property name="look" type="string" propertytype="clutter look" value="office"/>
  </properties>
  <image width="188" height="476" source="pictures/clutter-office.png"/>
 </tile>
 <tile id="396" type="clutter">
  <properties>
   <property name="look" type="string" propertytype="clutter look" value="palm"/>
  </properties>
  <image width="248" height="426" source="pictures/clutter-palm.png"/>
 </tile>
 <tile id="397" type="clutter">
  <properties>
   <property name="look" type="string" propertytype="clutter look" value="paper_rolls"/>
  </properties>
  <image width="194" height="294" source="pictures/clutter-paper_rolls.png"/>
 </tile>
 <tile id="398" type="clutter">
  <properties>
   <property name="look" type="string" propertytype="clutter look" value="parasol"/>
  </properties>
  <image width="250" height="396" source="pictures/clutter-parasol.png"/>
 </tile>
 <tile id="399" type="clutter">
  <properties>
   <property name="look" type="string" propertytype="clutter look" value="perfume"/>
  </properties>
  <image width="144" height="206" source="pictures/clutter-perfume.png"/>
 </tile>
 <tile id="400" type="clutter">
  <properties>
   <property name="look" type="string" propertytype="clutter look" value="petals"/>
  </properties>
  <image width="196" height="168" source="pictures/clutter-petals.png"/>
 </tile>
 <tile id="401" type="clutter">
  <properties>
   <property name="look" type="string" propertytype="clutter look" value="plant"/>
  </properties>
  <image width="408" height="496" source="pictures/clutter-plant.png"/>
 </tile>
 <tile id="402" type="clutter">
  <properties>
   <property name="look" type="string" propertytype="clutter look" value="plughole"/>
  </properties>
  <image width="200" height="164" source="pictures/clutter-plughole.png"/>
 </tile>
 <tile id="403" type="clutter">
  <properties>
   <property name="look" type="string" propertytype="clutter look" value="pompoms"/>
  </properties>
  <image width="98" height="510" source="pictures/clutter-pompoms.png"/>
 </tile>
 <tile id="404" type="clutter">
  <properties>
   <property name="look" type="string" propertytype="clutter look" value="pump"/>
  </properties>
  <image width="194" height="362" source="pictures/clutter-pump.png"/>
 </tile>
 <tile id="405" type="clutter">
  <properties>
   <property name="look" type="string" propertytype="clutter look" value="rabbit"/>
  </properties>
  <image width="194" height="420" source="pictures/clutter-rabbit.png"/>
 </tile>
 <tile id="406" type="clutter">
  <properties>
   <property name="look" type="string" propertytype="clutter look" value="red_ball"/>
  </properties>
  <image width="144" height="128" source="pictures/clutter-red_ball.png"/>
 </tile>
 <tile id="407" type="clutter">
  <properties>
   <property name="look" type="string" propertytype="clutter look" value="red_marker"/>
  </properties>
  <image width="90" height="188" source="pictures/clutter-red_marker.png"/>
 </tile>
 <tile id="408" type="clutter">
  <properties>
   <property name="look" type="string" propertytype="clutter look" value="reeds"/>
  </properties>
  <image width="102" height="206" source="pictures/clutter-reeds.png"/>
 </tile>
 <tile id="409" type="clutter">
  <properties>
   <property name="look" type="string" propertytype="clutter look" value="rock"/>
  </properties>
  <image width="194" height="140" source="pictures/clutter-rock.png"/>
 </tile>
 <tile id="410" type="clutter">
  <properties>
   <property name="look" type="string" propertytype="clutter look" value="rug"/>
  </properties>
  <image width="396" height="270" source="pictures/clutter-rug.png"/>
 </tile>
 <tile id="411" type="clutter">
  <properties>
   <property name="look" type="string" propertytype="clutter look" value="ruin"/>
  </properties>
  <image width="194" height="212" source="pictures/clutter-ruin.png"/>
 </tile>
 <tile id="412" type="clutter">
  <properties>
   <property name="look" type="string" propertytype="clutter look" value="sandcastle"/>
  </properties>
  <image width="194" height="288" source="pictures/clutter-sandcastle.png"/>
 </tile>
 <tile id="413" type="clutter">
  <properties>
   <property name="look" type="string" propertytype="clutter look" value="shampoo"/>
  </properties>
  <image width="194" height="412" source="pictures/clutter-shampoo.png"/>
 </tile>
 <tile id="414" type="clutter">
  <properties>
   <property name="look" type="string" propertytype="clutter look" value="sign"/>
  </properties>
  <image width="96" height="226" source="pictures/clutter-sign.png"/>
 </tile>
 <tile id="415" type="clutter">
  <properties>
   <property name="look" type="string" propertytype="clutter look" value="snores"/>
  </properties>
  <image width="252" height="384" source="pictures/clutter-snores.png"/>
 </tile>
 <tile id="416" type="clutter">
  <properties>
   <property name="look" type="string" propertytype="clutter look" value="soap_bar"/>
  </properties>
  <image width="90" height="78" source="pictures/clutter-soap_bar.png"/>
 </tile>
 <tile id="417" type="clutter">
  <properties>
   <property name="look" type="string" propertytype="clutter look" value="squeaker"/>
  </properties>
  <image width="90" height="96" source="pictures/clutter-squeaker.png"/>
 </tile>
 <tile id="418" type="clutter">
  <properties>
   <property name="look" type="string" propertytype="clutter look" value="stack"/>
  </properties>
  <image width="194" height="268" source="pictures/clutter-stack.png"/>
 </tile>
 <tile id="419" type="clutter">
  <properties>
   <property name="look" type="string" propertytype="clutter look" value="stamp"/>
  </properties>
  <image width="90" height="136" source="pictures/clutter-stamp.png"/>
 </tile>
 <tile id="420" type="clutter">
  <properties>
   <property name="look" type="string" propertytype="clutter look" value="stamped_form"/>
  </properties>
  <image width="90" height="170" source="pictures/clutter-stamped_form.png"/>
 </tile>
 <tile id="421" type="clutter">
  <properties>
   <property name="look" type="string" propertytype="clutter look" value="starfish"/>
  </properties>
  <image width="90" height="106" source="pictures/clutter-starfish.png"/>
 </tile>
 <tile id="422" type="clutter">
  <properties>
   <property name="look" type="string" propertytype="clutter look" value="suds"/>
  </properties>
  <image width="90" height="70" source="pictures/clutter-suds.png"/>
 </tile>
 <tile id="423" type="clutter">
  <properties>
   <property name="look" type="string" propertytype="clutter look" value="swan"/>
  </properties>
  <image width="354" height="508" source="pictures/clutter-swan.png"/>
 </tile>
 <tile id="424" type="clutter">
  <properties>
   <property name="look" type="string" propertytype="clutter look" value="tap_cold"/>
  </properties>
  <image width="124" height="372" source="pictures/clutter-tap_cold.png"/>
 </tile>
 <tile id="425" type="clutter">
  <properties>
   <property name="look" type="string" propertytype="clutter look" value="tap_hot"/>
  </properties>
  <image width="124" height="372" source="pictures/clutter-tap_hot.png"/>
 </tile>
 <tile id="426" type="clutter">
  <properties>
   <property name="look" type="string" propertytype="clutter look" value="tea_table"/>
  </properties>
  <image width="204" height="166" source="pictures/clutter-tea_table.png"/>
 </tile>
 <tile id="427" type="clutter">
  <properties>
   <property name="look" type="string" propertytype="clutter look" value="teapot"/>
  </properties>
  <image width="218" height="280" source="pictures/clutter-teapot.png"/>
 </tile>
 <tile id="428" type="clutter">
  <properties>
   <property name="look" type="string" propertytype="clutter look" value="toadstool"/>
  </properties>
  <image width="142" height="136" source="pictures/clutter-toadstool.png"/>
 </tile>
 <tile id="429" type="clutter">
  <properties>
   <property name="look" type="string" propertytype="clutter look" value="toppled_plant"/>
  </properties>
  <image width="364" height="530" source="pictures/clutter-toppled_plant.png"/>
 </tile>
 <tile id="430" type="clutter">
  <properties>
   <property name="look" type="string" propertytype="clutter look" value="towels"/>
  </properties>
  <image width="162" height="274" source="pictures/clutter-towels.png"/>
 </tile>
 <tile id="431" type="clutter">
  <properties>
   <property name="look" type="string" propertytype="clutter look" value="tube"/>
  </properties>
  <image width="144" height="350" source="pictures/clutter-tube.png"/>
 </tile>
 <tile id="432" type="clutter">
  <properties>
   <property name="look" type="string" propertytype="clutter look" value="umbrella"/>
  </properties>
  <image width="138" height="246" source="pictures/clutter-umbrella.png"/>
 </tile>
 <tile id="433" type="clutter">
  <properties>
   <property name="look" type="string" propertytype="clutter look" value="wall_star"/>
  </properties>
  <image width="90" height="92" source="pictures/clutter-wall_star.png"/>
 </tile>
 <tile id="434" type="clutter">
  <properties>
   <property name="look" type="string" propertytype="clutter look" value="washing_line"/>
  </properties>
  <image width="256" height="212" source="pictures/clutter-washing_line.png"/>
 </tile>
 <tile id="435" type="clutter">
  <properties>
   <property name="look" type="string" propertytype="clutter look" value="whale"/>
  </properties>
  <image width="212" height="268" source="pictures/clutter-whale.png"/>
 </tile>
 <tile id="436" type="clutter">
  <properties>
   <property name="look" type="string" propertytype="clutter look" value="yacht"/>
  </properties>
  <image width="144" height="264" source="pictures/clutter-yacht.png"/>
 </tile>
 <tile id="437" type="crown">
  <image width="84" height="202" source="pictures/crown.png"/>
 </tile>
 <tile id="438" type="dish">
  <properties>
   <property name="look" type="string" propertytype="dish look" value="abc"/>
  </properties>
  <image width="224" height="390" source="pictures/dish-abc.png"/>
 </tile>
 <tile id="439" type="dish">
  <properties>
   <property name="look" type="string" propertytype="dish look" value="anchor"/>
  </properties>
  <image width="224" height="166" source="pictures/dish-anchor.png"/>
 </tile>
 <tile id="440" type="dish">
  <properties>
   <property name="look" type="string" propertytype="dish look" value="armchair"/>
  </properties>
  <image width="224" height="228" source="pictures/dish-armchair.png"/>
 </tile>
 <tile id="441" type="dish">
  <properties>
   <property name="look" type="string" propertytype="dish look" value="barrel"/>
  </properties>
  <image width="224" height="172" source="pictures/dish-barrel.png"/>
 </tile>
 <tile id="442" type="dish">
  <properties>
   <property name="look" type="string" propertytype="dish look" value="barrier"/>
  </properties>
  <image width="224" height="162" source="pictures/dish-barrier.png"/>
 </tile>
 <tile id="443" type="dish">
  <properties>
   <property name="look" type="string" propertytype="dish look" value="bath_bombs"/>
  </properties>
  <image width="224" height="178" source="pictures/dish-bath_bombs.png"/>
 </tile>
 <tile id="444" type="dish">
  <properties>
   <property name="look" type="string" propertytype="dish look" value="beacon"/>
  </properties>
  <image width="224" height="802" source="pictures/dish-beacon.png"/>
 </tile>
 <tile id="445" type="dish">
  <properties>
   <property name="look" type="string" propertytype="dish look" value="bin"/>
  </properties>
  <image width="224" height="204" source="pictures/dish-bin.png"/>
 </tile>
 <tile id="446" type="dish">
  <properties>
   <property name="look" type="string" propertytype="dish look" value="blocked_plughole"/>
  </properties>
  <image width="224" height="164" source="pictures/dish-blocked_plughole.png"/>
 </tile>
 <tile id="447" type="dish">
  <properties>
   <property name="look" type="string" propertytype="dish look" value="blossom_tree"/>
  </properties>
  <image width="224" height="480" source="pictures/dish-blossom_tree.png"/>
 </tile>
 <tile id="448" type="dish">
  <properties>
   <property name="look" type="string" propertytype="dish look" value="boat"/>
  </properties>
  <image width="224" height="276" source="pictures/dish-boat.png"/>
 </tile>
 <tile id="449" type="dish">
  <properties>
   <property name="look" type="string" propertytype="dish look" value="bone"/>
  </properties>
  <image width="224" height="162" source="pictures/dish-bone.png"/>
 </tile>
 <tile id="450" type="dish">
  <properties>
   <property name="look" type="string" propertytype="dish look" value="bookcase"/>
  </properties>
  <image width="224" height="276" source="pictures/dish-bookcase.png"/>
 </tile>
 <tile id="451" type="dish">
  <properties>
   <property name="look" type="string" propertytype="dish look" value="boxes"/>
  </properties>
  <image width="224" height="272" source="pictures/dish-boxes.png"/>
 </tile>
 <tile id="452" type="dish">
  <properties>
   <property name="look" type="string" propertytype="dish look" value="bricks"/>
  </properties>
  <image width="224" height="354" source="pictures/dish-bricks.png"/>
 </tile>
 <tile id="453" type="dish">
  <properties>
   <property name="look" type="string" propertytype="dish look" value="bunting"/>
  </properties>
  <image width="320" height="268" source="pictures/dish-bunting.png"/>
 </tile>
 <tile id="454" type="dish">
  <properties>
   <property name="look" type="string" propertytype="dish look" value="buoy"/>
  </properties>
  <image width="224" height="162" source="pictures/dish-buoy.png"/>
 </tile>
 <tile id="455" type="dish">
  <properties>
   <property name="look" type="string" propertytype="dish look" value="candles"/>
  </properties>
  <image width="224" height="222" source="pictures/dish-candles.png"/>
 </tile>
 <tile id="456" type="dish">
  <properties>
   <property name="look" type="string" propertytype="dish look" value="containers"/>
  </properties>
  <image width="224" height="316" source="pictures/dish-containers.png"/>
 </tile>
 <tile id="457" type="dish">
  <properties>
   <property name="look" type="string" propertytype="dish look" value="cot"/>
  </properties>
  <image width="224" height="162" source="pictures/dish-cot.png"/>
 </tile>
 <tile id="458" type="dish">
  <properties>
   <property name="look" type="string" propertytype="dish look" value="cottage"/>
  </properties>
  <image width="236" height="366" source="pictures/dish-cottage.png"/>
 </tile>
 <tile id="459" type="dish">
  <properties>
   <property name="look" type="string" propertytype="dish look" value="cup"/>
  </properties>
  <image width="224" height="404" source="pictures/dish-cup.png"/>
 </tile>
 <tile id="460" type="dish">
  <properties>
   <property name="look" type="string" propertytype="dish look" value="dog_bowl"/>
  </properties>
  <image width="224" height="162" source="pictures/dish-dog_bowl.png"/>
 </tile>
 <tile id="461" type="dish">
  <properties>
   <property name="look" type="string" propertytype="dish look" value="drain_sign"/>
  </properties>
  <image width="224" height="274" source="pictures/dish-drain_sign.png"/>
 </tile>
 <tile id="462" type="dish">
  <properties>
   <property name="look" type="string" propertytype="dish look" value="duck_tower"/>
  </properties>
  <image width="224" height="756" source="pictures/dish-duck_tower.png"/>
 </tile>
 <tile id="463" type="dish">
  <properties>
   <property name="look" type="string" propertytype="dish look" value="family_picture"/>
  </properties>
  <image width="224" height="162" source="pictures/dish-family_picture.png"/>
 </tile>
 <tile id="464" type="dish">
  <properties>
   <property name="look" type="string" propertytype="dish look" value="fence"/>
  </properties>
  <image width="224" height="162" source="pictures/dish-fence.png"/>
 </tile>
 <tile id="465" type="dish">
  <properties>
   <property name="look" type="string" propertytype="dish look" value="fill_sign"/>
  </properties>
  <image width="224" height="274" source="pictures/dish-fill_sign.png"/>
 </tile>
 <tile id="466" type="dish">
  <properties>
   <property name="look" type="string" propertytype="dish look" value="fir"/>
  </properties>
  <image width="224" height="460" source="pictures/dish-fir.png"/>
 </tile>
 <tile id="467" type="dish">
  <properties>
   <property name="look" type="string" propertytype="dish look" value="fish_sticker"/>
  </properties>
  <image width="224" height="162" source="pictures/dish-fish_sticker.png"/>
 </tile>
 <tile id="468" type="dish">
  <properties>
   <property name="look" type="string" propertytype="dish look" value="flags"/>
  </properties>
  <image width="298" height="268" source="pictures/dish-flags.png"/>
 </tile>
 <tile id="469" type="dish">
  <properties>
   <property name="look" type="string" propertytype="dish look" value="flamingo"/>
  </properties>
  <image width="224" height="184" source="pictures/dish-flamingo.png"/>
 </tile>
 <tile id="470" type="dish">
  <properties>
   <property name="look" type="string" propertytype="dish look" value="flannel"/>
  </properties>
  <image width="224" height="174" source="pictures/dish-flannel.png"/>
 </tile>
 <tile id="471" type="dish">
  <properties>
   <property name="look" type="string" propertytype="dish look" value="form"/>
  </properties>
  <image width="224" height="170" source="pictures/dish-form.png"/>
 </tile>
 <tile id="472" type="dish">
  <properties>
   <property name="look" type="string" propertytype="dish look" value="green_marker"/>
  </properties>
  <image width="224" height="188" source="pictures/dish-green_marker.png"/>
 </tile>
 <tile id="473" type="dish">
  <properties>
   <property name="look" type="string" propertytype="dish look" value="hair_things"/>
  </properties>
  <image width="224" height="162" source="pictures/dish-hair_things.png"/>
 </tile>
 <tile id="474" type="dish">
  <properties>
   <property name="look" type="string" propertytype="dish look" value="lamp"/>
  </properties>
  <image width="224" height="276" source="pictures/dish-lamp.png"/>
 </tile>
 <tile id="475" type="dish">
  <properties>
   <property name="look" type="string" propertytype="dish look" value="lantern"/>
  </properties>
  <image width="224" height="162" source="pictures/dish-lantern.png"/>
 </tile>
 <tile id="476" type="dish">
  <properties>
   <property name="look" type="string" propertytype="dish look" value="lighthouse"/>
  </properties>
  <image width="224" height="446" source="pictures/dish-lighthouse.png"/>
 </tile>
 <tile id="477" type="dish">
  <properties>
   <property name="look" type="string" propertytype="dish look" value="lily"/>
  </properties>
  <image width="224" height="162" source="pictures/dish-lily.png"/>
 </tile>
 <tile id="478" type="dish">
  <properties>
   <property name="look" type="string" propertytype="dish look" value="liner"/>
  </properties>
  <image width="420" height="458" source="pictures/dish-liner.png"/>
 </tile>
 <tile id="479" type="dish">
  <properties>
   <property name="look" type="string" propertytype="dish look" value="mill"/>
  </properties>
  <image width="224" height="366" source="pictures/dish-mill.png"/>
 </tile>
 <tile id="480" type="dish">
  <properties>
   <property name="look" type="string" propertytype="dish look" value="mint_tree"/>
  </properties>
  <image width="224" height="480" source="pictures/dish-mint_tree.png"/>
 </tile>
 <tile id="481" type="dish">
  <properties>
   <property name="look" type="string" propertytype="dish look" value="mirror"/>
  </properties>
  <image width="224" height="292" source="pictures/dish-mirror.png"/>
 </tile>
 <tile id="482" type="dish">
  <properties>
   <property name="look" type="string" propertytype="dish look" value="nest"/>
  </properties>
  <image width="224" height="302" source="pictures/dish-nest.png"/>
 </tile>
 <tile id="483" type="dish">
  <properties>
   <property name="look" type="string" propertytype="dish look" value="night_light"/>
  </properties>
  <image width="224" height="274" source="pictures/dish-night_light.png"/>
 </tile>
 <tile id="484" type="dish">
  <properties>
   <property name="look" type="string" propertytype="dish look" value="office"/>
  </properties>
  <image width="224" height="476" source="pictures/dish-office.png"/>
 </tile>
 <tile id="485" type="dish">
  <properties>
   <property name="look" type="string" propertytype="dish look" value="palm"/>
  </properties>
  <image width="248" height="426" source="pictures/dish-palm.png"/>
 </tile>
 <tile id="486" type="dish">
  <properties>
   <property name="look" type="string" propertytype="dish look" value="paper_rolls"/>
  </properties>
  <image width="224" height="294" source="pictures/dish-paper_rolls.png"/>
 </tile>
 <tile id="487" type="dish">
  <properties>
   <property name="look" type="string" propertytype="dish look" value="parasol"/>
  </properties>
  <image width="250" height="396" source="pictures/dish-parasol.png"/>
 </tile>
 <tile id="488" type="dish">
  <properties>
   <property name="look" type="string" propertytype="dish look" value="perfume"/>
  </properties>
  <image width="224" height="206" source="pictures/dish-perfume.png"/>
 </tile>
 <tile id="489" type="dish">
  <properties>
   <property name="look" type="string" propertytype="dish look" value="petals"/>
  </properties>
  <image width="224" height="168" source="pictures/dish-petals.png"/>
 </tile>
 <tile id="490" type="dish">
  <properties>
   <property name="look" type="string" propertytype="dish look" value="plant"/>
  </properties>
  <image width="408" height="496" source="pictures/dish-plant.png"/>
 </tile>
 <tile id="491" type="dish">
  <properties>
   <property name="look" type="string" propertytype="dish look" value="plughole"/>
  </properties>
  <image width="224" height="164" source="pictures/dish-plughole.png"/>
 </tile>
 <tile id="492" type="dish">
  <properties>
   <property name="look" type="string" propertytype="dish look" value="pompoms"/>
  </properties>
  <image width="224" height="510" source="pictures/dish-pompoms.png"/>
 </tile>
 <tile id="493" type="dish">
  <properties>
   <property name="look" type="string" propertytype="dish look" value="pump"/>
  </properties>
  <image width="224" height="362" source="pictures/dish-pump.png"/>
 </tile>
 <tile id="494" type="dish">
  <properties>
   <property name="look" type="string" propertytype="dish look" value="rabbit"/>
  </properties>
  <image width="224" height="420" source="pictures/dish-rabbit.png"/>
 </tile>
 <tile id="495" type="dish">
  <properties>
   <property name="look" type="string" propertytype="dish look" value="red_ball"/>
  </properties>
  <image width="224" height="162" source="pictures/dish-red_ball.png"/>
 </tile>
 <tile id="496" type="dish">
  <properties>
   <property name="look" type="string" propertytype="dish look" value="red_marker"/>
  </properties>
  <image width="224" height="188" source="pictures/dish-red_marker.png"/>
 </tile>
 <tile id="497" type="dish">
  <properties>
   <property name="look" type="string" propertytype="dish look" value="reeds"/>
  </properties>
  <image width="224" height="206" source="pictures/dish-reeds.png"/>
 </tile>
 <tile id="498" type="dish">
  <properties>
   <property name="look" type="string" propertytype="dish look" value="rock"/>
  </properties>
  <image width="224" height="162" source="pictures/dish-rock.png"/>
 </tile>
 <tile id="499" type="dish">
  <properties>
   <property name="look" type="string" propertytype="dish look" value="rug"/>
  </properties>
  <image width="396" height="270" source="pictures/dish-rug.png"/>
 </tile>
 <tile id="500" type="dish">
  <properties>
   <property name="look" type="string" propertytype="dish look" value="ruin"/>
  </properties>
  <image width="224" height="212" source="pictures/dish-ruin.png"/>
 </tile>
 <tile id="501" type="dish">
  <properties>
   <property name="look" type="string" propertytype="dish look" value="sandcastle"/>
  </properties>
  <image width="224" height="288" source="pictures/dish-sandcastle.png"/>
 </tile>
 <tile id="502" type="dish">
  <properties>
   <property name="look" type="string" propertytype="dish look" value="shampoo"/>
  </properties>
  <image width="224" height="412" source="pictures/dish-shampoo.png"/>
 </tile>
 <tile id="503" type="dish">
  <properties>
   <property name="look" type="string" propertytype="dish look" value="sign"/>
  </properties>
  <image width="224" height="226" source="pictures/dish-sign.png"/>
 </tile>
 <tile id="504" type="dish">
  <properties>
   <property name="look" type="string" propertytype="dish look" value="snores"/>
  </properties>
  <image width="252" height="384" source="pictures/dish-snores.png"/>
 </tile>
 <tile id="505" type="dish">
  <properties>
   <property name="look" type="string" propertytype="dish look" value="soap_bar"/>
  </properties>
  <image width="224" height="162" source="pictures/dish-soap_bar.png"/>
 </tile>
 <tile id="506" type="dish">
  <properties>
   <property name="look" type="string" propertytype="dish look" value="squeaker"/>
  </properties>
  <image width="224" height="162" source="pictures/dish-squeaker.png"/>
 </tile>
 <tile id="507" type="dish">
  <properties>
   <property name="look" type="string" propertytype="dish look" value="stack"/>
  </properties>
  <image width="224" height="268" source="pictures/dish-stack.png"/>
 </tile>
 <tile id="508" type="dish">
  <properties>
   <property name="look" type="string" propertytype="dish look" value="stamp"/>
  </properties>
  <image width="224" height="162" source="pictures/dish-stamp.png"/>
 </tile>
 <tile id="509" type="dish">
  <properties>
   <property name="look" type="string" propertytype="dish look" value="stamped_form"/>
  </properties>
  <image width="224" height="170" source="pictures/dish-stamped_form.png"/>
 </tile>
 <tile id="510" type="dish">
  <properties>
   <property name="look" type="string" propertytype="dish look" value="starfish"/>
  </properties>
  <image width="224" height="162" source="pictures/dish-starfish.png"/>
 </tile>
 <tile id="511" type="dish">
  <properties>
   <property name="look" type="string" propertytype="dish look" value="suds"/>
  </properties>
  <image width="224" height="162" source="pictures/dish-suds.png"/>
 </tile>
 <tile id="512" type="dish">
  <properties>
   <property name="look" type="string" propertytype="dish look" value="swan"/>
  </properties>
  <image width="354" height="508" source="pictures/dish-swan.png"/>
 </tile>
 <tile id="513" type="dish">
  <properties>
   <property name="look" type="string" propertytype="dish look" value="tap_cold"/>
  </properties>
  <image width="224" height="372" source="pictures/dish-tap_cold.png"/>
 </tile>
 <tile id="514" type="dish">
  <properties>
   <property name="look" type="string" propertytype="dish look" value="tap_hot"/>
  </properties>
  <image width="224" height="372" source="pictures/dish-tap_hot.png"/>
 </tile>
 <tile id="515" type="dish">
  <properties>
   <property name="look" type="string" propertytype="dish look" value="tea_table"/>
  </properties>
  <image width="224" height="166" source="pictures/dish-tea_table.png"/>
 </tile>
 <tile id="516" type="dish">
  <properties>
   <property name="look" type="string" propertytype="dish look" value="teapot"/>
  </properties>
  <image width="224" height="280" source="pictures/dish-teapot.png"/>
 </tile>
 <tile id="517" type="dish">
  <properties>
   <property name="look" type="string" propertytype="dish look" value="toadstool"/>
  </properties>
  <image width="224" height="162" source="pictures/dish-toadstool.png"/>
 </tile>
 <tile id="518" type="dish">
  <properties>
   <property name="look" type="string" propertytype="dish look" value="toppled_plant"/>
  </properties>
  <image width="364" height="530" source="pictures/dish-toppled_plant.png"/>
 </tile>
 <tile id="519" type="dish">
  <properties>
   <property name="look" type="string" propertytype="dish look" value="towels"/>
  </properties>
  <image width="224" height="274" source="pictures/dish-towels.png"/>
 </tile>
 <tile id="520" type="dish">
  <properties>
   <property name="look" type="string" propertytype="dish look" value="tube"/>
  </properties>
  <image width="224" height="350" source="pictures/dish-tube.png"/>
 </tile>
 <tile id="521" type="dish">
  <properties>
   <property name="look" type="string" propertytype="dish look" value="umbrella"/>
  </properties>
  <image width="224" height="246" source="pictures/dish-umbrella.png"/>
 </tile>
 <tile id="522" type="dish">
  <properties>
   <property name="look" type="string" propertytype="dish look" value="wall_star"/>
  </properties>
  <image width="224" height="162" source="pictures/dish-wall_star.png"/>
 </tile>
 <tile id="523" type="dish">
  <properties>
   <property name="look" type="string" propertytype="dish look" value="washing_line"/>
  </properties>
  <image width="256" height="212" source="pictures/dish-washing_line.png"/>
 </tile>
 <tile id="524" type="dish">
  <properties>
   <property name="look" type="string" propertytype="dish look" value="whale"/>
  </properties>
  <image width="224" height="268" source="pictures/dish-whale.png"/>
 </tile>
 <tile id="525" type="dish">
  <properties>
   <property name="look" type="string" propertytype="dish look" value="yacht"/>
  </properties>
  <image width="224" height="264" source="pictures/dish-yacht.png"/>
 </tile>
 <tile id="526" type="float">
  <properties>
   <property name="look" type="string" propertytype="float look" value="polo_ball"/>
  </properties>
  <image width="146" height="164" source="pictures/float-polo_ball.png"/>
 </tile>
 <tile id="527" type="float">
  <properties>
   <property name="look" type="string" propertytype="float look" value="royal_sponge"/>
  </properties>
  <image width="316" height="336" source="pictures/float-royal_sponge.png"/>
 </tile>
 <tile id="528" type="goal_net">
  <image width="296" height="512" source="pictures/goal_net.png"/>
 </tile>
 <tile id="529" type="gong">
  <image width="156" height="246" source="pictures/gong.png"/>
 </tile>
 <tile id="530" type="great_drain">
  <image width="868" height="870" source="pictures/great_drain.png"/>
 </tile>
 <tile id="531" type="hammerhead">
  <image width="868" height="164" source="pictures/hammerhead.png"/>
 </tile>
 <tile id="532" type="jelly">
  <image width="144" height="134" source="pictures/jelly.png"/>
 </tile>
 <tile id="533" type="jet_raft">
  <image width="226" height="206" source="pictures/jet_raft.png"/>
 </tile>
 <tile id="534" type="pan">
  <image width="178" height="324" source="pictures/pan.png"/>
 </tile>
 <tile id="535" type="prop">
  <properties>
   <property name="look" type="string" propertytype="prop look" value="bricks"/>
  </properties>
  <image width="194" height="354" source="pictures/prop-bricks.png"/>
 </tile>
 <tile id="536" type="prop">
  <properties>
   <property name="look" type="string" propertytype="prop look" value="drain_sign"/>
  </properties>
  <image width="100" height="274" source="pictures/prop-drain_sign.png"/>
 </tile>
 <tile id="537" type="prop">
  <properties>
   <property name="look" type="string" propertytype="prop look" value="fill_sign"/>
  </properties>
  <image width="100" height="274" source="pictures/prop-fill_sign.png"/>
 </tile>
 <tile id="538" type="prop">
  <properties>
   <property name="look" type="string" propertytype="prop look" value="form"/>
  </properties>
  <image width="86" height="170" source="pictures/prop-form.png"/>
 </tile>
 <tile id="539" type="prop">
  <properties>
   <property name="look" type="string" propertytype="prop look" value="paper_rolls"/>
  </properties>
  <image width="194" height="294" source="pictures/prop-paper_rolls.png"/>
 </tile>
 <tile id="540" type="prop">
  <properties>
   <property name="look" type="string" propertytype="prop look" value="snores"/>
  </properties>
  <image width="252" height="384" source="pictures/prop-snores.png"/>
 </tile>
 <tile id="541" type="prop">
  <properties>
   <property name="look" type="string" propertytype="prop look" value="soap_bar"/>
  </properties>
  <image width="84" height="78" source="pictures/prop-soap_bar.png"/>
 </tile>
 <tile id="542" type="prop">
  <properties>
   <property name="look" type="string" propertytype="prop look" value="stamp"/>
  </properties>
  <image width="74" height="136" source="pictures/prop-stamp.png"/>
 </tile>
 <tile id="543" type="prop">
  <properties>
   <property name="look" type="string" propertytype="prop look" value="stamped_form"/>
  </properties>
  <image width="86" height="170" source="pictures/prop-stamped_form.png"/>
 </tile>
 <tile id="544" type="prop">
  <properties>
   <property name="look" type="string" propertytype="prop look" value="umbrella"/>
  </properties>
  <image width="138" height="246" source="pictures/prop-umbrella.png"/>
 </tile>
 <tile id="545" type="prop">
  <properties>
   <property name="look" type="string" propertytype="prop look" value="wall_star"/>
  </properties>
  <image width="56" height="92" source="pictures/prop-wall_star.png"/>
 </tile>
 <tile id="546" type="scales">
  <image width="302" height="426" source="pictures/scales.png"/>
 </tile>
 <tile id="547" type="scrubber">
  <image width="316" height="326" source="pictures/scrubber.png"/>
 </tile>
 <tile id="548" type="skid">
  <image width="62" height="34" source="pictures/skid.png"/>
 </tile>
 <tile id="549" type="sleepwalker">
  <image width="414" height="682" source="pictures/sleepwalker.png"/>
 </tile>
 <tile id="550" type="soap_sled">
  <image width="132" height="134" source="pictures/soap_sled.png"/>
 </tile>
 <tile id="551" type="spyglass">
  <image width="144" height="146" source="pictures/spyglass.png"/>
 </tile>
 <tile id="552" type="stamp_crane">
  <image width="188" height="644" source="pictures/stamp_crane.png"/>
 </tile>
 <tile id="553" type="toy_box">
  <image width="144" height="200" source="pictures/toy_box.png"/>
 </tile>
 <tile id="554" type="tug_of_war">
  <image width="806" height="394" source="pictures/tug_of_war.png"/>
 </tile>
 <tile id="555" type="npc">
  <image width="246" height="462" source="pictures/npc-pirate.png"/>
 </tile>
 <tile id="556" type="aquarium">
  <image width="398" height="448" source="pictures/aquarium.png"/>
 </tile>
 <tile id="557" type="fetch_ball">
  <image width="58" height="82" source="pictures/fetch_ball.png"/>
 </tile>
 <tile id="558" type="pet">
  <image width="326" height="464" source="pictures/pet.png"/>
 </tile>
 <tile id="559" type="playmate">
  <image width="330" height="76" source="pictures/playmate.png"/>
 </tile>
 <tile id="560" type="portal">
  <image width="194" height="372" source="pictures/portal.png"/>
 </tile>
 <tile id="561" type="sneezer">
  <image width="498" height="498" source="pictures/sneezer.png"/>
 </tile>
 <tile id="562" type="blowhole">
  <image width="200" height="162" source="pictures/blowhole.png"/>
 </tile>
 <tile id="563" type="launch_post">
  <image width="74" height="592" source="pictures/launch_post.png"/>
 </tile>
 <tile id="564" type="playpen">
  <image width="244" height="294" source="pictures/playpen.png"/>
 </tile>
 <tile id="565" type="sneezewort">
  <image width="192" height="410" source="pictures/sneezewort.png"/>
 </tile>
 <tile id="566" type="actor">
  <properties>
   <property name="look" type="string" propertytype="actor look" value="gate_key"/>
  </properties>
  <image width="78" height="34" source="pictures/actor-gate_key.png"/>
 </tile>
 <tile id="567" type="cargo">
  <properties>
   <property name="look" type="string" propertytype="cargo look" value="gate_key"/>
  </properties>
  <image width="164" height="144" source="pictures/cargo-gate_key.png"/>
 </tile>
 <tile id="568" type="clutter">
  <properties>
   <property name="look" type="string" propertytype="clutter look" value="gate_key"/>
  </properties>
  <image width="164" height="144" source="pictures/clutter-gate_key.png"/>
 </tile>
 <tile id="569" type="dish">
  <properties>
   <property name="look" type="string" propertytype="dish look" value="gate_key"/>
  </properties>
  <image width="224" height="162" source="pictures/dish-gate_key.png"/>
 </tile>
 <tile id="570" type="dive_ring">
  <properties>
   <property name="look" type="string" propertytype="dive_ring look" value="ring"/>
  </properties>
  <image width="188" height="186" source="pictures/dive_ring-ring.png"/>
 </tile>
 <tile id="571" type="dive_ring">
  <properties>
   <property name="look" type="string" propertytype="dive_ring look" value="umbrella"/>
  </properties>
  <image width="168" height="246" source="pictures/dive_ring-umbrella.png"/>
 </tile>
 <tile id="572" type="duck_cannon">
  <image width="162" height="178" source="pictures/duck_cannon.png"/>
 </tile>
 <tile id="573" type="prop">
  <properties>
   <property name="look" type="string" propertytype="prop look" value="gate_key"/>
  </properties>
  <image width="164" height="144" source="pictures/prop-gate_key.png"/>
 </tile>
</tileset>
