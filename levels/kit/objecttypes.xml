<?xml version="1.0" encoding="UTF-8"?>
<objecttypes>
 <objecttype name="actor" color="#b4238f">
  <property name="when" type="string" default=""/>
  <property name="look" type="string" propertytype="actor look" default="duckling"/>
  <property name="shown" type="bool" default="false"/>
  <property name="pose" type="string" default=""/>
  <property name="mud" type="float" default="0"/>
 </objecttype>
 <objecttype name="aquarium" color="#5b21b6">
  <property name="when" type="string" default=""/>
 </objecttype>
 <objecttype name="backwater" color="#0f4c81">
  <property name="when" type="string" default=""/>
  <property name="width" type="float" default="620"/>
 </objecttype>
 <objecttype name="bath_bomb" color="#0f4c81">
  <property name="when" type="string" default=""/>
  <property name="rebounds" type="bool" default="false"/>
 </objecttype>
 <objecttype name="beacon" color="#0f4c81">
  <property name="when" type="string" default=""/>
  <property name="needs" type="string" default=""/>
 </objecttype>
 <objecttype name="bed" color="#b4238f">
  <property name="when" type="string" default=""/>
  <property name="needs" type="string" default=""/>
  <property name="do" type="string" default=""/>
 </objecttype>
 <objecttype name="bell" color="#0f4c81">
  <property name="when" type="string" default=""/>
  <property name="opens" type="object" default="0"/>
  <property name="do" type="string" default=""/>
  <property name="undo" type="string" default=""/>
  <property name="above" type="float" default="280"/>
  <property name="seconds" type="float" default="0"/>
 </objecttype>
 <objecttype name="blower" color="#1d4ed8">
  <property name="when" type="string" default=""/>
  <property name="heading" type="float" default="0"/>
  <property name="reach" type="float" default="1100"/>
 </objecttype>
 <objecttype name="blowhole" color="#3f6212">
  <property name="when" type="string" default=""/>
  <property name="throws" type="float" default="500"/>
  <property name="gulps" type="float" default="95"/>
  <property name="to" type="object" default="0"/>
  <property name="seconds" type="float" default="3"/>
  <property name="roams" type="string" default=""/>
  <property name="do" type="string" default=""/>
 </objecttype>
 <objecttype name="boat" color="#1d4ed8">
  <property name="when" type="string" default=""/>
  <property name="course" type="object" default="0"/>
  <property name="helm" type="string" propertytype="boat helm" default="dustin"/>
  <property name="captain" type="object" default="0"/>
  <property name="hearts" type="int" default="3"/>
  <property name="steering" type="float" default="400"/>
  <property name="tank" type="int" default="0"/>
  <property name="names" type="string" default=""/>
  <property name="named_by" type="string" default=""/>
 </objecttype>
 <objecttype name="bollard" color="#5b21b6">
  <property name="when" type="string" default=""/>
 </objecttype>
 <objecttype name="bottle" color="#b4238f">
  <property name="when" type="string" default=""/>
  <property name="seconds" type="float" default="0.5"/>
  <property name="lasts" type="float" default="15"/>
  <property name="do" type="string" default=""/>
 </objecttype>
 <objecttype name="burr" color="#3f6212">
  <property name="when" type="string" default=""/>
  <property name="sees" type="float" default="560"/>
  <property name="speed" type="float" default="120"/>
  <property name="returns" type="float" default="12"/>
 </objecttype>
 <objecttype name="button" color="#3f6212">
  <property name="when" type="string" default=""/>
  <property name="opens" type="object" default="0"/>
  <property name="do" type="string" default=""/>
  <property name="undo" type="string" default=""/>
  <property name="seconds" type="float" default="0"/>
 </objecttype>
 <objecttype name="camera_zone" color="#0f4c81">
  <property name="when" type="string" default=""/>
  <property name="zoom" type="float" default="1"/>
  <property name="shows" type="object" default="0"/>
  <property name="margin" type="float" default="100"/>
  <property name="above" type="float" default="0"/>
  <property name="view" type="string" propertytype="camera_zone view" default="auto"/>
 </objecttype>
 <objecttype name="cannon" color="#0f4c81">
  <property name="when" type="string" default=""/>
  <property name="range" type="float" default="820"/>
 </objecttype>
 <objecttype name="cargo" color="#0f4c81">
  <property name="when" type="string" default=""/>
  <property name="look" type="string" propertytype="cargo look" default=""/>
  <property name="do" type="string" default=""/>
 </objecttype>
 <objecttype name="castaway" color="#0f4c81">
  <property name="when" type="string" default=""/>
  <property name="radius" type="float" default="640"/>
  <property name="bubbles" type="int" default="4"/>
  <property name="untied" type="string" default=""/>
  <property name="lifted" type="string" default=""/>
  <property name="do" type="string" default=""/>
 </objecttype>
 <objecttype name="chaser" color="#c2570c">
  <property name="when" type="string" default=""/>
  <property name="speed" type="float" default="330"/>
  <property name="gap" type="float" default="400"/>
  <property name="sprawls" type="float" default="4"/>
  <property name="ends" type="string" default=""/>
  <property name="do" type="string" default=""/>
 </objecttype>
 <objecttype name="checkpoint" color="#c2570c">
  <property name="when" type="string" default=""/>
  <property name="radius" type="float" default="260"/>
  <property name="brings" type="object" default="0"/>
  <property name="do" type="string" default=""/>
 </objecttype>
 <objecttype name="chest" color="#3f6212">
  <property name="when" type="string" default=""/>
  <property name="do" type="string" default=""/>
  <property name="prize" type="string" propertytype="chest prize" default=""/>
 </objecttype>
 <objecttype name="chorus" color="#3f6212">
  <property name="when" type="string" default=""/>
  <property name="radius" type="float" default="700"/>
  <property name="above" type="float" default="260"/>
  <property name="do" type="string" default=""/>
 </objecttype>
 <objecttype name="clam" color="#5b21b6">
  <property name="when" type="string" default=""/>
  <property name="opens" type="object" default="0"/>
  <property name="do" type="string" default=""/>
  <property name="undo" type="string" default=""/>
  <property name="every" type="float" default="3.2"/>
  <property name="late" type="float" default="0"/>
  <property name="seconds" type="float" default="0"/>
  <property name="wakes_within" type="float" default="0"/>
 </objecttype>
 <objecttype name="clock" color="#5b21b6">
  <property name="when" type="string" default=""/>
  <property name="lasts" type="float" default="7"/>
 </objecttype>
 <objecttype name="clog" color="#1d4ed8">
  <property name="when" type="string" default=""/>
  <property name="height" type="float" default="90"/>
  <property name="low" type="float" default="-90"/>
  <property name="high" type="float" default="100"/>
  <property name="slips" type="int" default="0"/>
  <property name="creeps" type="float" default="0"/>
  <property name="seconds" type="float" default="4"/>
  <property name="spits" type="float" default="0"/>
  <property name="leaps_from" type="object" default="0"/>
  <property name="do" type="string" default=""/>
 </objecttype>
 <objecttype name="clutter" color="#3f6212">
  <property name="when" type="string" default=""/>
  <property name="look" type="string" propertytype="clutter look" default="bricks"/>
  <property name="holds" type="float" default="0"/>
  <property name="sturdy" type="bool" default="false"/>
  <property name="mends" type="bool" default="true"/>
  <property name="do" type="string" default=""/>
 </objecttype>
 <objecttype name="collection" color="#1d4ed8">
  <property name="when" type="string" default=""/>
  <property name="variable" type="string" default=""/>
  <property name="total" type="int" default="0"/>
  <property name="label" type="string" default=""/>
  <property name="icon" type="string" propertytype="collection icon" default="star"/>
 </objecttype>
 <objecttype name="contest" color="#0f4c81">
  <property name="when" type="string" default=""/>
  <property name="card" type="string" propertytype="contest card" default="polo"/>
  <property name="seconds" type="float" default="60"/>
  <property name="target" type="int" default="0"/>
  <property name="behind" type="int" default="1"/>
  <property name="head_start" type="int" default="1"/>
  <property name="soaks" type="float" default="0"/>
  <property name="throws" type="float" default="520"/>
  <property name="podium" type="object" default="0"/>
  <property name="do" type="string" default=""/>
 </objecttype>
 <objecttype name="course" color="#0f4c81">
  <property name="when" type="string" default=""/>
  <property name="speed" type="float" default="300"/>
  <property name="width" type="float" default="620"/>
 </objecttype>
 <objecttype name="crane" color="#1d4ed8">
  <property name="when" type="string" default=""/>
  <property name="pallet" type="object" default="0"/>
  <property name="reach" type="float" default="520"/>
  <property name="lift" type="float" default="340"/>
  <property name="speed" type="float" default="230"/>
 </objecttype>
 <objecttype name="crown" color="#1d4ed8">
  <property name="when" type="string" default=""/>
  <property name="rides" type="object" default="0"/>
  <property name="radius" type="float" default="140"/>
  <property name="seconds" type="float" default="1"/>
 </objecttype>
 <objecttype name="current" color="#b4238f">
  <property name="when" type="string" default=""/>
  <property name="heading" type="float" default="0"/>
  <property name="speed" type="float" default="200"/>
 </objecttype>
 <objecttype name="disguise" color="#0f4c81">
  <property name="when" type="string" default=""/>
  <property name="hides" type="object" default="0"/>
  <property name="speed" type="float" default="460"/>
  <property name="coats" type="int" default="1"/>
  <property name="shed" type="string" default=""/>
 </objecttype>
 <objecttype name="dish" color="#5b21b6">
  <property name="when" type="string" default=""/>
  <property name="look" type="string" propertytype="dish look" default=""/>
  <property name="do" type="string" default=""/>
 </objecttype>
 <objecttype name="dive_ring" color="#c2570c">
  <property name="when" type="string" default=""/>
  <property name="opens" type="object" default="0"/>
  <property name="do" type="string" default=""/>
  <property name="undo" type="string" default=""/>
  <property name="swims" type="float" default="0"/>
  <property name="heading" type="float" default="0"/>
  <property name="lap" type="float" default="6"/>
  <property name="look" type="string" propertytype="dive_ring look" default="ring"/>
  <property name="escapes" type="int" default="0"/>
 </objecttype>
 <objecttype name="door" color="#d6284b">
  <property name="when" type="string" default=""/>
  <property name="open" type="bool" default="false"/>
  <property name="needs_all" type="bool" default="false"/>
  <property name="stays" type="bool" default="false"/>
  <property name="delay" type="float" default="0"/>
  <property name="do" type="string" default=""/>
 </objecttype>
 <objecttype name="dozer" color="#3f6212">
  <property name="when" type="string" default=""/>
  <property name="fight" type="int" default="1"/>
  <property name="radius" type="float" default="700"/>
  <property name="wakes" type="string" default=""/>
  <property name="soap" type="object" default="0"/>
  <property name="do" type="string" default=""/>
 </objecttype>
 <objecttype name="dryer" color="#c2570c">
  <property name="when" type="string" default=""/>
  <property name="heading" type="float" default="0"/>
  <property name="reach" type="float" default="640"/>
  <property name="spread" type="float" default="130"/>
  <property name="speed" type="float" default="280"/>
  <property name="blows" type="string" default=""/>
 </objecttype>
 <objecttype name="duck_cannon" color="#1d4ed8">
  <property name="when" type="string" default=""/>
 </objecttype>
 <objecttype name="duckling" color="#5b21b6">
  <property name="when" type="string" default=""/>
  <property name="do" type="string" default=""/>
  <property name="lost" type="bool" default="true"/>
  <property name="extra" type="bool" default="false"/>
  <property name="aboard" type="object" default="0"/>
 </objecttype>
 <objecttype name="duckling_chain" color="#c2570c">
  <property name="when" type="string" default=""/>
  <property name="opens" type="object" default="0"/>
  <property name="do" type="string" default=""/>
  <property name="undo" type="string" default=""/>
  <property name="wants" type="int" default="3"/>
  <property name="variable" type="string" default=""/>
  <property name="reach" type="float" default="240"/>
  <property name="leash" type="float" default="1600"/>
 </objecttype>
 <objecttype name="duckling_gap" color="#b4238f">
  <property name="when" type="string" default=""/>
  <property name="opens" type="object" default="0"/>
  <property name="do" type="string" default=""/>
  <property name="undo" type="string" default=""/>
  <property name="wants" type="int" default="3"/>
  <property name="variable" type="string" default=""/>
  <property name="reach" type="float" default="240"/>
  <property name="leash" type="float" default="1600"/>
  <property name="holds" type="bool" default="false"/>
  <property name="seconds" type="float" default="0"/>
  <property name="fetches" type="object" default="0"/>
 </objecttype>
 <objecttype name="duckling_plate" color="#3f6212">
  <property name="when" type="string" default=""/>
  <property name="opens" type="object" default="0"/>
  <property name="do" type="string" default=""/>
  <property name="undo" type="string" default=""/>
  <property name="wants" type="int" default="3"/>
  <property name="variable" type="string" default=""/>
  <property name="reach" type="float" default="240"/>
  <property name="leash" type="float" default="1600"/>
 </objecttype>
 <objecttype name="eddy" color="#1d4ed8">
  <property name="when" type="string" default=""/>
 </objecttype>
 <objecttype name="fan" color="#3f6212">
  <property name="when" type="string" default=""/>
  <property name="heading" type="float" default="0"/>
  <property name="reach" type="float" default="700"/>
  <property name="width" type="float" default="400"/>
  <property name="speed" type="float" default="240"/>
  <property name="blows" type="string" default=""/>
 </objecttype>
 <objecttype name="fetch_ball" color="#5b21b6">
  <property name="when" type="string" default=""/>
  <property name="roams" type="float" default="600"/>
 </objecttype>
 <objecttype name="fishing_spot" color="#5b21b6">
  <property name="when" type="string" default=""/>
  <property name="fish" type="string" propertytype="fishing_spot fish" default=""/>
 </objecttype>
 <objecttype name="float" color="#3f6212">
  <property name="when" type="string" default=""/>
  <property name="returns" type="float" default="0"/>
  <property name="look" type="string" propertytype="float look" default="ball"/>
  <property name="steady" type="bool" default="false"/>
  <property name="maroons" type="float" default="0"/>
 </objecttype>
 <objecttype name="form" color="#b4238f">
  <property name="when" type="string" default=""/>
  <property name="to" type="object" default="0"/>
  <property name="hop" type="float" default="240"/>
  <property name="floats" type="float" default="1.2"/>
  <property name="dry" type="bool" default="false"/>
  <property name="stamps" type="int" default="0"/>
  <property name="rests" type="float" default="2"/>
  <property name="speed" type="float" default="300"/>
  <property name="do" type="string" default=""/>
 </objecttype>
 <objecttype name="fountain" color="#1d4ed8">
  <property name="when" type="string" default=""/>
 </objecttype>
 <objecttype name="gloom" color="#3f6212">
  <property name="when" type="string" default=""/>
  <property name="darkness" type="float" default="1"/>
 </objecttype>
 <objecttype name="glow_star" color="#c2570c">
  <property name="when" type="string" default=""/>
  <property name="above" type="float" default="20"/>
  <property name="do" type="string" default=""/>
 </objecttype>
 <objecttype name="goal" color="#ffd21f">
  <property name="when" type="string" default=""/>
  <property name="needs" type="string" default=""/>
 </objecttype>
 <objecttype name="goal_net" color="#0f4c81">
  <property name="when" type="string" default=""/>
  <property name="duck" type="string" propertytype="goal_net duck" default="dustin"/>
 </objecttype>
 <objecttype name="gong" color="#3f6212">
  <property name="when" type="string" default=""/>
  <property name="opens" type="object" default="0"/>
  <property name="do" type="string" default=""/>
  <property name="undo" type="string" default=""/>
  <property name="swims" type="float" default="0"/>
  <property name="heading" type="float" default="0"/>
  <property name="lap" type="float" default="6"/>
  <property name="swaps_crew" type="bool" default="false"/>
 </objecttype>
 <objecttype name="great_drain" color="#c2570c">
  <property name="when" type="string" default=""/>
  <property name="radius" type="float" default="360"/>
  <property name="eye" type="float" default="60"/>
  <property name="swirl" type="float" default="300"/>
  <property name="pull" type="float" default="200"/>
  <property name="spits" type="float" default="0"/>
  <property name="warning" type="float" default="1.5"/>
  <property name="ball" type="bool" default="true"/>
 </objecttype>
 <objecttype name="great_tap" color="#5b21b6">
  <property name="when" type="string" default=""/>
  <property name="steam" type="float" default="620"/>
  <property name="lift" type="float" default="250"/>
 </objecttype>
 <objecttype name="grotto" color="#1d4ed8">
  <property name="when" type="string" default=""/>
  <property name="seconds" type="float" default="2.4"/>
 </objecttype>
 <objecttype name="hammerhead" color="#5b21b6">
  <property name="when" type="string" default=""/>
 </objecttype>
 <objecttype name="hint" color="#0b7a75">
  <property name="when" type="string" default=""/>
  <property name="text" type="string" default=""/>
  <property name="after" type="float" default="25"/>
  <property name="shows" type="object" default="0"/>
 </objecttype>
 <objecttype name="hoop" color="#b4238f">
  <property name="when" type="string" default=""/>
  <property name="to" type="object" default="0"/>
  <property name="soapy" type="string" default=""/>
  <property name="bubbles" type="int" default="6"/>
  <property name="rolls" type="float" default="0"/>
  <property name="lift" type="float" default="220"/>
  <property name="seconds" type="float" default="7"/>
  <property name="speed" type="float" default="200"/>
  <property name="whole" type="string" default=""/>
  <property name="filled" type="string" default=""/>
  <property name="do" type="string" default=""/>
 </objecttype>
 <objecttype name="hurdle" color="#5b21b6">
  <property name="when" type="string" default=""/>
  <property name="way" type="string" propertytype="hurdle way" default="over"/>
  <property name="level" type="float" default="70"/>
 </objecttype>
 <objecttype name="jelly" color="#3f6212">
  <property name="when" type="string" default=""/>
  <property name="opens" type="object" default="0"/>
  <property name="do" type="string" default=""/>
  <property name="undo" type="string" default=""/>
  <property name="seconds" type="float" default="2.5"/>
  <property name="passes_after" type="float" default="0.5"/>
  <property name="umbrella" type="bool" default="false"/>
  <property name="bounce" type="float" default="0"/>
  <property name="swims" type="float" default="0"/>
  <property name="lap" type="float" default="5"/>
  <property name="wakes" type="string" default=""/>
 </objecttype>
 <objecttype name="jet_raft" color="#b4238f">
  <property name="when" type="string" default=""/>
  <property name="to" type="object" default="0"/>
  <property name="needs" type="string" default=""/>
  <property name="do" type="string" default=""/>
 </objecttype>
 <objecttype name="landing" color="#0f4c81">
  <property name="when" type="string" default=""/>
  <property name="needs" type="string" default=""/>
  <property name="do" type="string" default=""/>
  <property name="onward" type="string" default=""/>
 </objecttype>
 <objecttype name="landmark" color="#1d4ed8">
  <property name="when" type="string" default=""/>
 </objecttype>
 <objecttype name="launch_post" color="#5b21b6">
  <property name="when" type="string" default=""/>
  <property name="top" type="float" default="370"/>
 </objecttype>
 <objecttype name="lifebelt" color="#5b21b6">
  <property name="when" type="string" default=""/>
  <property name="duckling" type="object" default="0"/>
  <property name="second_chance" type="object" default="0"/>
 </objecttype>
 <objecttype name="lily_pond" color="#3f6212">
  <property name="when" type="string" default=""/>
  <property name="spacing" type="float" default="130"/>
  <property name="seconds" type="float" default="0.3"/>
 </objecttype>
 <objecttype name="magnet" color="#b4238f">
  <property name="when" type="string" default=""/>
  <property name="do" type="string" default=""/>
  <property name="reach" type="float" default="540"/>
  <property name="climb" type="float" default="150"/>
  <property name="pull" type="float" default="700"/>
 </objecttype>
 <objecttype name="moving_platform" color="#3f6212">
  <property name="when" type="string" default=""/>
  <property name="look" type="string" propertytype="moving_platform look" default="raft"/>
  <property name="speed" type="float" default="120"/>
  <property name="rests" type="float" default="1"/>
  <property name="runs" type="string" default=""/>
  <property name="twin" type="object" default="0"/>
 </objecttype>
 <objecttype name="mud" color="#b4238f">
  <property name="when" type="string" default=""/>
  <property name="seconds" type="float" default="1.3"/>
  <property name="do" type="string" default=""/>
 </objecttype>
 <objecttype name="net" color="#0f4c81">
  <property name="when" type="string" default=""/>
  <property name="opens" type="object" default="0"/>
  <property name="do" type="string" default=""/>
  <property name="undo" type="string" default=""/>
 </objecttype>
 <objecttype name="npc" color="#1d4ed8">
  <property name="when" type="string" default=""/>
  <property name="dialogue" type="file" default=""/>
  <property name="show_radius" type="float" default="340"/>
  <property name="talk_radius" type="float" default="160"/>
  <property name="leave_radius" type="float" default="420"/>
  <property name="route" type="object" default="0"/>
  <property name="speed" type="float" default="190"/>
 </objecttype>
 <objecttype name="pan" color="#0f4c81">
  <property name="when" type="string" default=""/>
  <property name="opens" type="object" default="0"/>
  <property name="do" type="string" default=""/>
  <property name="undo" type="string" default=""/>
  <property name="wants" type="int" default="3"/>
  <property name="variable" type="string" default=""/>
  <property name="reach" type="float" default="240"/>
  <property name="leash" type="float" default="1600"/>
  <property name="other" type="object" default="0"/>
  <property name="top" type="float" default="300"/>
 </objecttype>
 <objecttype name="paw_prints" color="#0f4c81">
  <property name="when" type="string" default=""/>
 </objecttype>
 <objecttype name="perch" color="#b4238f">
  <property name="when" type="string" default=""/>
 </objecttype>
 <objecttype name="pet" color="#b4238f">
  <property name="when" type="string" default=""/>
  <property name="ball" type="object" default="0"/>
  <property name="do" type="string" default=""/>
 </objecttype>
 <objecttype name="pipe" color="#5b21b6">
  <property name="when" type="string" default=""/>
  <property name="to" type="object" default="0"/>
  <property name="only" type="string" default=""/>
 </objecttype>
 <objecttype name="pirate" color="#b4238f">
  <property name="when" type="string" default=""/>
  <property name="seconds" type="float" default="8"/>
  <property name="do" type="string" default=""/>
  <property name="to" type="object" default="0"/>
  <property name="lead" type="float" default="520"/>
  <property name="reload" type="float" default="1.5"/>
  <property name="rounds" type="int" default="1"/>
  <property name="hurt" type="string" default=""/>
  <property name="next_round" type="string" default=""/>
 </objecttype>
 <objecttype name="plate" color="#b4238f">
  <property name="when" type="string" default=""/>
  <property name="opens" type="object" default="0"/>
  <property name="do" type="string" default=""/>
  <property name="undo" type="string" default=""/>
 </objecttype>
 <objecttype name="platform" color="#ffffff">
  <property name="when" type="string" default=""/>
  <property name="look" type="string" propertytype="platform look" default="porcelain"/>
  <property name="top" type="float" default="44"/>
  <property name="bottom" type="float" default="0"/>
 </objecttype>
 <objecttype name="playmate" color="#3f6212">
  <property name="when" type="string" default=""/>
  <property name="plays" type="string" propertytype="playmate plays" default="tag"/>
  <property name="radius" type="float" default="120"/>
  <property name="behind" type="float" default="0"/>
 </objecttype>
 <objecttype name="playpen" color="#1d4ed8">
  <property name="when" type="string" default=""/>
 </objecttype>
 <objecttype name="plug" color="#5b21b6">
  <property name="when" type="string" default=""/>
  <property name="low" type="float" default="-100"/>
  <property name="high" type="float" default="110"/>
  <property name="speed" type="float" default="95"/>
  <property name="do" type="string" default=""/>
 </objecttype>
 <objecttype name="pool" color="#ff6a4d">
  <property name="look" type="string" propertytype="pool look" default="hot"/>
 </objecttype>
 <objecttype name="portal" color="#c2570c">
  <property name="when" type="string" default=""/>
  <property name="opens" type="string" propertytype="portal opens" default="dressing_up"/>
  <property name="chapter" type="string" default=""/>
  <property name="game" type="string" propertytype="portal game" default="polo"/>
  <property name="text" type="string" default=""/>
  <property name="picture" type="string" default="shelf/wardrobe"/>
  <property name="needs" type="string" default=""/>
 </objecttype>
 <objecttype name="prop" color="#c2570c">
  <property name="when" type="string" default=""/>
  <property name="look" type="string" propertytype="prop look" default="buoy"/>
  <property name="do" type="string" default=""/>
  <property name="on" type="string" propertytype="prop on" default="any"/>
 </objecttype>
 <objecttype name="puffer" color="#5b21b6">
  <property name="when" type="string" default=""/>
  <property name="seconds" type="float" default="0.1"/>
  <property name="do" type="string" default=""/>
 </objecttype>
 <objecttype name="race_track" color="#3f6212">
  <property name="when" type="string" default=""/>
  <property name="flags" type="int" default="6"/>
  <property name="width" type="float" default="520"/>
 </objecttype>
 <objecttype name="rainbow" color="#1d4ed8">
  <property name="when" type="string" default=""/>
  <property name="do" type="string" default=""/>
 </objecttype>
 <objecttype name="ramp" color="#5b21b6">
  <property name="when" type="string" default=""/>
  <property name="height" type="float" default="190"/>
 </objecttype>
 <objecttype name="rapids" color="#5b21b6">
  <property name="when" type="string" default=""/>
  <property name="speed" type="float" default="430"/>
 </objecttype>
 <objecttype name="reeds" color="#3f6212">
  <property name="when" type="string" default=""/>
 </objecttype>
 <objecttype name="rule" color="#c2570c">
  <property name="when" type="string" default=""/>
  <property name="do" type="string" default=""/>
  <property name="dialogue" type="file" default=""/>
  <property name="delay" type="float" default="0"/>
  <property name="once" type="bool" default="true"/>
 </objecttype>
 <objecttype name="runaway" color="#b4238f">
  <property name="when" type="string" default=""/>
  <property name="radius" type="float" default="520"/>
  <property name="patience" type="float" default="1.3"/>
  <property name="do" type="string" default=""/>
  <property name="speed" type="float" default="500"/>
  <property name="gap" type="float" default="480"/>
  <property name="ends" type="string" default=""/>
  <property name="arrives" type="string" default=""/>
 </objecttype>
 <objecttype name="scales" color="#3f6212">
  <property name="when" type="string" default=""/>
  <property name="opens" type="object" default="0"/>
  <property name="do" type="string" default=""/>
  <property name="undo" type="string" default=""/>
 </objecttype>
 <objecttype name="scrubber" color="#0f4c81">
  <property name="when" type="string" default=""/>
  <property name="seconds" type="float" default="3.5"/>
  <property name="circles" type="float" default="0"/>
  <property name="do" type="string" default=""/>
 </objecttype>
 <objecttype name="sculpture" color="#0f4c81">
  <property name="when" type="string" default=""/>
  <property name="look" type="string" propertytype="sculpture look" default="swan"/>
  <property name="melts" type="string" default=""/>
  <property name="seconds" type="float" default="4"/>
  <property name="from_height" type="float" default="0"/>
  <property name="do" type="string" default=""/>
 </objecttype>
 <objecttype name="seesaw" color="#1d4ed8">
  <property name="when" type="string" default=""/>
  <property name="to" type="object" default="0"/>
  <property name="far" type="object" default="0"/>
  <property name="rise" type="float" default="280"/>
  <property name="seconds" type="float" default="1.3"/>
  <property name="drop" type="float" default="0"/>
  <property name="stiff" type="bool" default="false"/>
  <property name="jumper" type="object" default="0"/>
  <property name="load" type="string" propertytype="seesaw load" default="nothing"/>
  <property name="do" type="string" default=""/>
 </objecttype>
 <objecttype name="shark" color="#0f4c81">
  <property name="when" type="string" default=""/>
  <property name="seconds" type="float" default="0.3"/>
  <property name="do" type="string" default=""/>
  <property name="notice" type="float" default="680"/>
  <property name="speed" type="float" default="230"/>
 </objecttype>
 <objecttype name="skid" color="#c2570c">
  <property name="when" type="string" default=""/>
  <property name="reach" type="float" default="400"/>
  <property name="to" type="object" default="0"/>
  <property name="slips" type="string" default=""/>
  <property name="do" type="string" default=""/>
 </objecttype>
 <objecttype name="skittle" color="#c2570c">
  <property name="when" type="string" default=""/>
  <property name="speed" type="float" default="70"/>
  <property name="tough" type="bool" default="false"/>
  <property name="do" type="string" default=""/>
 </objecttype>
 <objecttype name="sleeper" color="#3f6212">
  <property name="when" type="string" default=""/>
  <property name="radius" type="float" default="700"/>
  <property name="patience" type="float" default="1.3"/>
  <property name="do" type="string" default=""/>
  <property name="sniffs" type="float" default="0"/>
  <property name="snores" type="float" default="0"/>
 </objecttype>
 <objecttype name="sleepwalker" color="#b4238f">
  <property name="when" type="string" default=""/>
  <property name="radius" type="float" default="400"/>
  <property name="patience" type="float" default="1.3"/>
  <property name="do" type="string" default=""/>
  <property name="calls" type="float" default="1400"/>
  <property name="speed" type="float" default="130"/>
  <property name="restarts_at" type="object" default="0"/>
  <property name="rests" type="string" default=""/>
 </objecttype>
 <objecttype name="slide" color="#c2570c">
  <property name="when" type="string" default=""/>
  <property name="width" type="float" default="320"/>
  <property name="speed" type="float" default="280"/>
 </objecttype>
 <objecttype name="sneezer" color="#c2570c">
  <property name="when" type="string" default=""/>
  <property name="radius" type="float" default="460"/>
  <property name="patience" type="float" default="1.3"/>
  <property name="do" type="string" default=""/>
  <property name="reach" type="float" default="1200"/>
  <property name="to" type="object" default="0"/>
  <property name="lands_within" type="float" default="560"/>
  <property name="cleared" type="string" default=""/>
  <property name="arrives" type="string" default=""/>
 </objecttype>
 <objecttype name="sneezewort" color="#b4238f">
  <property name="when" type="string" default=""/>
  <property name="seconds" type="float" default="2.5"/>
  <property name="clears" type="float" default="300"/>
  <property name="do" type="string" default=""/>
 </objecttype>
 <objecttype name="soap_sled" color="#c2570c">
  <property name="when" type="string" default=""/>
  <property name="to" type="object" default="0"/>
  <property name="speed" type="float" default="290"/>
  <property name="melts" type="float" default="28"/>
  <property name="boarded" type="string" default=""/>
  <property name="do" type="string" default=""/>
 </objecttype>
 <objecttype name="spawn" color="#0f4c81">
  <property name="when" type="string" default=""/>
  <property name="player" type="int" default="0"/>
 </objecttype>
 <objecttype name="sponge" color="#b4238f">
  <property name="when" type="string" default=""/>
  <property name="returns" type="float" default="12"/>
  <property name="berth" type="object" default="0"/>
  <property name="do" type="string" default=""/>
  <property name="heavy" type="bool" default="false"/>
  <property name="top" type="float" default="80"/>
  <property name="swells" type="float" default="0"/>
  <property name="twin" type="object" default="0"/>
 </objecttype>
 <objecttype name="spyglass" color="#5b21b6">
  <property name="when" type="string" default=""/>
  <property name="sees" type="object" default="0"/>
  <property name="reach" type="float" default="400"/>
  <property name="speed" type="float" default="380"/>
 </objecttype>
 <objecttype name="stamp_crane" color="#b4238f">
  <property name="when" type="string" default=""/>
  <property name="pallet" type="object" default="0"/>
  <property name="reach" type="float" default="520"/>
  <property name="lift" type="float" default="340"/>
  <property name="speed" type="float" default="230"/>
  <property name="ink" type="object" default="0"/>
 </objecttype>
 <objecttype name="stars" color="#c2570c">
  <property name="when" type="string" default=""/>
  <property name="height" type="float" default="0"/>
  <property name="do" type="string" default=""/>
 </objecttype>
 <objecttype name="target" color="#1d4ed8">
  <property name="when" type="string" default=""/>
  <property name="opens" type="object" default="0"/>
  <property name="do" type="string" default=""/>
  <property name="undo" type="string" default=""/>
  <property name="seconds" type="float" default="0"/>
  <property name="look" type="string" propertytype="target look" default="bullseye"/>
 </objecttype>
 <objecttype name="thicket" color="#c2570c">
  <property name="when" type="string" default=""/>
  <property name="seconds" type="float" default="0.3"/>
  <property name="regrows" type="float" default="0"/>
  <property name="bottom" type="float" default="0"/>
 </objecttype>
 <objecttype name="thistle" color="#b4238f">
  <property name="when" type="string" default=""/>
  <property name="to" type="object" default="0"/>
  <property name="seconds" type="float" default="3"/>
 </objecttype>
 <objecttype name="tide" color="#c2570c">
  <property name="when" type="string" default=""/>
  <property name="level" type="float" default="0"/>
  <property name="speed" type="float" default="55"/>
 </objecttype>
 <objecttype name="toy_box" color="#0f4c81">
  <property name="when" type="string" default=""/>
  <property name="game" type="string" propertytype="toy_box game" default="polo"/>
  <property name="do" type="string" default=""/>
 </objecttype>
 <objecttype name="trampoline" color="#5b21b6">
  <property name="when" type="string" default=""/>
  <property name="who" type="object" default="0"/>
  <property name="to" type="object" default="0"/>
  <property name="heaves" type="int" default="0"/>
  <property name="caught" type="string" default=""/>
  <property name="missed" type="string" default=""/>
  <property name="do" type="string" default=""/>
 </objecttype>
 <objecttype name="tug" color="#5b21b6">
  <property name="when" type="string" default=""/>
  <property name="returns" type="float" default="12"/>
  <property name="berth" type="object" default="0"/>
  <property name="do" type="string" default=""/>
  <property name="heavy" type="bool" default="false"/>
  <property name="helm" type="bool" default="false"/>
  <property name="passenger" type="object" default="0"/>
 </objecttype>
 <objecttype name="tug_of_war" color="#0f4c81">
  <property name="when" type="string" default=""/>
  <property name="ball" type="object" default="0"/>
  <property name="heaves" type="int" default="4"/>
  <property name="do" type="string" default=""/>
 </objecttype>
 <objecttype name="tutorial" color="#0f9d58">
  <property name="when" type="string" default=""/>
  <property name="prompt" type="string" propertytype="tutorial prompt" default=""/>
  <property name="after" type="float" default="0"/>
 </objecttype>
 <objecttype name="wall" color="#e9a85c">
  <property name="when" type="string" default=""/>
  <property name="look" type="string" propertytype="wall look" default="blocks"/>
 </objecttype>
 <objecttype name="wand" color="#c2570c">
  <property name="when" type="string" default=""/>
  <property name="do" type="string" default=""/>
  <property name="range" type="float" default="580"/>
  <property name="lift" type="float" default="230"/>
  <property name="seconds" type="float" default="5"/>
  <property name="speed" type="float" default="180"/>
  <property name="grounded" type="string" default=""/>
  <property name="lifted" type="string" default=""/>
 </objecttype>
 <objecttype name="watchdog" color="#5b21b6">
  <property name="when" type="string" default=""/>
  <property name="radius" type="float" default="700"/>
  <property name="speed" type="float" default="260"/>
  <property name="attention" type="float" default="6"/>
 </objecttype>
 <objecttype name="waterfall" color="#b4238f">
  <property name="when" type="string" default=""/>
  <property name="throw" type="float" default="380"/>
 </objecttype>
 <objecttype name="waypoint" color="#b4238f">
  <property name="when" type="string" default=""/>
  <property name="next" type="object" default="0"/>
  <property name="use" type="object" default="0"/>
  <property name="radius" type="float" default="0"/>
  <property name="do" type="string" default=""/>
  <property name="needs" type="string" default=""/>
 </objecttype>
 <objecttype name="wheel" color="#c2570c">
  <property name="when" type="string" default=""/>
  <property name="opens" type="object" default="0"/>
  <property name="do" type="string" default=""/>
  <property name="undo" type="string" default=""/>
 </objecttype>
 <objecttype name="whirlpool" color="#1d4ed8">
  <property name="when" type="string" default=""/>
  <property name="radius" type="float" default="360"/>
  <property name="eye" type="float" default="60"/>
  <property name="swirl" type="float" default="300"/>
  <property name="pull" type="float" default="200"/>
 </objecttype>
 <objecttype name="windup_boat" color="#1d4ed8">
  <property name="when" type="string" default=""/>
  <property name="speed" type="float" default="240"/>
  <property name="skips" type="bool" default="false"/>
  <property name="shy" type="bool" default="false"/>
  <property name="duckling" type="object" default="0"/>
  <property name="do" type="string" default=""/>
 </objecttype>
 <objecttype name="zone" color="#7a4fd6">
  <property name="when" type="string" default=""/>
  <property name="do" type="string" default=""/>
  <property name="dialogue" type="file" default=""/>
  <property name="passing" type="bool" default="false"/>
  <property name="who" type="string" propertytype="zone who" default="any"/>
  <property name="once" type="bool" default="true"/>
 </objecttype>
</objecttypes>
