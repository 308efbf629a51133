# Cardiac symptoms
chest_pain:
  name: {zh: 胸痛, en: Chest pain}
  of: [chest, pain]
  zh: [胸疼, 胸背(部|)(痛|疼痛), 胸闷痛]
  en: [CP, chest ache, stabbing chest pain, (rip|tear)~(inside|through) chest, pain~(across|over|inside) chest,
    chest~(aches|hurts), (sudden stab|sharp stab|twinge|stabbing pain|stabbing sensation) in~chest]
  hpo: HP:0100749
chest_tightness:
  name: {zh: 胸闷, en: Chest tightness}
  of: [chest, tightness]
  zh: [心闷, 心口(堵|闷), 胸口(堵|压得慌|憋), 胸部压迫感, 胸中(憋闷|闷), 凶闷, 胸(口|部|前)~(压着|压了|石头|重物压),
    胸(前|口)(区|)(憋胀|堵闷|闷堵), 心前区(发|)憋, 胸部(束缚|紧箍)感,
    (胸口|心口|胸前)~(像|跟)~(被人坐|被勒|被攥|磨盘|秤砣)]
  en: [tight chested, band around chest, (sitting|standing|sat|stood|pressing|pushing) on chest,
    chest~(squeezed|crushed|constricted|gripped), (band|grip) (across|round) chest, (vice|vise) like~chest,
    gripping~chest, chest~weighed down, (brick|vice|vise) (on|around|across) (chest|breastbone), weight on breastbone,
    weight across chest, (ton of bricks|heavy weight)~chest]
  hpo: HP:0031352
retrosternal_pain:
  name: {zh: 胸骨后或心前区疼痛, en: Central chest pain}
  of: [retrosternal, pain]
  zh: [心痛, 心脏(痛|疼|疼痛|刺痛|绞痛)]
  en: [heart (pain|hurts), anginal (pain|chest pain), pain~(under|beneath) (breastbone|sternum),
    pain (over|around|near) heart, stabbing pain in (middle|centre) of chest]
sense_of_doom:
  name: {zh: 濒死感, en: Sense of impending death}
  zh: [频死感, (感觉|觉得)(快|快要|要)死]
  en: [impending (doom|death), (going|about) to die, (thought|felt|feels)~(was|is) dying, sense of (doom|dread)]
nitrate_no_relief:
  name: {zh: 含服硝酸甘油不缓解, en: No relief from nitrate}
  kind: qualifier
  zh: [(硝酸甘油|速效救心丸)~(不缓解|不能缓解|未缓解|无缓解|无效|未见缓解|未能缓解|无明显缓解|效果不佳|效果差|效果欠佳),
    (丹参滴丸|消心痛|救心丸|保心丸)~(不缓解|无效|未缓解|无缓解|效果不佳)]
  en: [(not relieved|unrelieved|no relief)~(nitroglycerin|GTN|nitrate|nitro),
    (nitroglycerin|GTN)~(did not help|no relief|without relief),
    (spray|nitro|nitroglycerin|GTN)~(not working|has not helped|did not relieve|no effect|ineffective)]
prolonged_chest_pain:
  name: {zh: 胸痛持续不缓解, en: Prolonged chest pain}
  parents: [chest_pain]
  zh: [持续(性|)(胸痛|胸骨后疼痛|心前区疼痛), (胸痛|胸骨后|心前区)~持续~(不缓解|小时|不能缓解),
    (胸闷|胸痛)~休息~(不缓解|不能缓解|无缓解), 持续(性|)(胸闷|心前区闷痛|胸骨后闷痛|压榨样)]
  en: [(ongoing|prolonged|unrelenting) chest pain, chest pain~not relieved by rest,
    (constant|continuous|persistent|unremitting) (crushing|central|substernal|retrosternal) chest (pain|pressure),
    chest (pain|pressure)~(more than|over) (20|30|twenty|thirty) minutes, chest (pain|pressure)~despite rest]
rest_angina:
  name: {zh: 静息时胸痛, en: Chest pain at rest}
  parents: [chest_discomfort]
  zh: [(静息|休息|安静|睡眠)(时|状态下|中)~(胸痛|胸闷|心绞痛), 休息时(也|亦)(有|可|)发作,
    (休息|静息|安静)(时|)(也|亦|均)(有|可|会|)(发作|出现), 夜间(亦|也)(有|可|)发作,
    (休息|静息|安静)(时|)~(胸骨后|心前区)]
  en: [(chest pain|angina|chest pressure|chest discomfort)~at rest, rest angina,
    (came on|comes on|occurs|occurred|started)~while (watching television|watching TV|resting),
    (chest pain|chest pressure|chest tightness)~(while resting|from sleep), now~(occurs|comes|happens)~at rest]
crescendo_pattern:
  name: {zh: 发作较前频繁加重, en: Attacks more frequent or more easily provoked}
  kind: qualifier
  zh: [发作(较前|次数|频率|)(频繁|增多|增加), 较前频繁, 持续时间(较前|)延长, (轻微|轻度|稍)活动(即|就),
    发作(较前|)(更|明显|)(频繁|频发), 发作(时间|程度)~(延长|加重), 程度较前(加重|加剧), 活动耐量较前]
  en: [crescendo, (increasing|increased) (in |)frequency, with less (exertion|activity), more easily provoked,
    (attacks|episodes)~(more frequent|more often|lasting longer),
    (less and less|progressively less|decreasing) (effort|exertion|activity),
    (pain|tightness|pressure)~(minimal|slightest) (exertion|effort)]
palpitations:
  name: {zh: 心悸, en: Palpitations}
  zh: [心慌, 心荒, 心里(发慌|慌), 心(里|)发慌, 心累, 心跳(得|)(快|很快|加快|加速|厉害|过快|特别快),
    心(脏|)(怦怦|砰砰|突突|咚咚|扑通)(直|)跳, 心(脏|)乱跳, 心跳(重|有力), 怔忡, 心(脏|)跳得(难受|慌|发慌|飞快),
    心(脏|)~跳出来, 心跳~嗓子眼, 心中悸动, 心跳剧烈, 心里(扑腾|突突)]
  en: [(racing|pounding|fluttering|thumping) (heart|heartbeat), heart~(racing|pounding|fluttering|thumping),
    heart~beating~fast, (rapid|fast) heartbeat, flutter in chest, awareness of heartbeat,
    heart (takes off|speeds up|jumping|going fast), heart~out of chest, (rapid|fast|quick|forceful) heart beat,
    (flutter|pounding|thumping|butterflies) in chest, aware of~heartbeat, heart~mile a minute, too fast to count,
    racing pulse, heart~(hammering|galloping|thudding|banging)]
  hpo: HP:0001962
skipped_beats:
  name: {zh: 心脏停跳感, en: Skipped beats}
  parents: [palpitations]
  zh: [(漏跳|停跳|落空|漏搏)感, 心(脏|跳)~(漏跳|漏一拍|停一下|咯噔|间歇)]
  en: [(missed|extra|skipping) (beats|heartbeats), heart~(skip|miss), flip flop, heart~(pauses|stumbles|lurches),
    thud in chest]
abrupt_on_off_palpitations:
  name: {zh: 心悸突发突止, en: Palpitations that start and stop abruptly}
  parents: [palpitations]
  zh: [突发突止, 突然(发作|发生|开始)~突然(终止|停止|中止), 骤发骤停, 说来就来~说(停|好)就(停|好), 突然(终止|中止),
    突发突(停|终)]
  en: [(start|begin|began) and (stop|end) (abruptly|suddenly), (abrupt|sudden) onset and (offset|termination),
    (stop|end|terminate) (abruptly|suddenly), (stop|end) (just|equally) as (suddenly|abruptly|quickly),
    like (light |)switch, (starts|begins) (suddenly|abruptly) and (stops|ends)]
vagal_termination:
  name: {zh: 刺激迷走神经可终止, en: Ended by a vagal manoeuvre}
  kind: qualifier
  zh: [(迷走神经|颈动脉窦|屏气|憋气|腺苷|压迫眼球)~(终止|转复|恢复正常), (刺激咽|抠喉|催吐|Valsalva)~(终止|转复|缓解)]
  en: [vagal manoeuvre, vagal maneuver, (terminate|convert)~(adenosine|valsalva|carotid),
    (holding breath|bearing down|cold water|carotid massage)~(stops|ends|terminates|settles),
    (stop|end|settle)~(holding breath|bearing down)]
syncope:
  name: {zh: 晕厥, en: Syncope}
  zh: [昏厥, 晕倒, 昏倒, 晕(了|)过去, 昏(了|)过去, (一过性|短暂|短暂性|发作性)意识丧失, (一过性|发作性)意识不清,
    阿斯(综合征|发作), 厥倒, (分钟|秒|片刻)(后|左右|)(自行|)(苏醒|转醒), 意识丧失~(数秒|自行恢复|自行清醒), 突然倒地,
    (一头|突然|一下子|直接)(栽|倒)(倒|在地|地上|下去), 晕(死|)在(地|厕所|路|家), 两眼一黑~(倒|不知道),
    (倒|栽|瘫)在(卫生间|厕所|浴室|地上|路边|厨房)]
  en: [faint, syncopal, pass out, blackout, black out, (transient|brief) loss of consciousness,
    briefly lost consciousness, Stokes Adams, keeled over, (came|comes) (to|round|around) (within|after|quickly),
    (collapsed|unconscious|unresponsive)~(few|several) seconds, regained consciousness~(seconds|spontaneously|quickly),
    lost consciousness~(seconds|briefly), LOC~seconds,
    (crumpled|slumped|collapsed) (to|on|onto) (floor|ground|pavement), (he|she|and) dropped to (floor|ground),
    (suddenly|just|has|found) collapsed, collapsed (at|in|while|during)]
  hpo: HP:0001279
exertional_syncope:
  name: {zh: 劳力性晕厥, en: Syncope on exertion}
  parents: [syncope]
  zh: [(活动|运动|劳累|跑步|用力)(时|中|后)~(晕厥|晕倒|昏倒),
    (上楼|爬楼|爬山|游泳|打球|踢球|体育课|比赛)~(晕厥|晕倒|昏倒), 晕厥~(运动|活动)(时|中)]
  en: [exertional syncope, (syncope|faint|collapse|pass out)~(during|while|on|with)~(exercise|exertion|running|playing),
    (faint|collapse|pass out|blacked out)~(during|while)~(swimming|training|game|match|practice|sprinting|climbing),
    (faint|syncope|collapse|pass out|black out)~(stairs|upstairs|running|exercise)]
presyncope:
  name: {zh: 黑矇或近乎晕厥, en: Near-fainting}
  zh: [黑(矇|蒙|朦|曚), 眼前(发黑|一黑), (两|双)眼发黑, (差点|险些|几乎|快要|要)晕倒, (先兆|近似|近乎)晕厥,
    晕厥(先兆|前兆), (快|差点|要)(晕过去|昏过去), (发懵|发晕|头晕)~站不住]
  en: [presyncope, pre syncope, near (syncope|faint), (almost|nearly|about to|going to) (faint|pass out),
    (feel|felt) faint, everything went (black|dark|grey), (thought|felt)~(would|might) (faint|pass out),
    close to fainting, near collapse, vision (closed in|went black|went dark|went grey)]
vasovagal_trigger:
  name: {zh: 久站、疼痛或见血等诱因, en: "Faint after standing, pain or the sight of blood"}
  kind: exposure
  zh: [晕(针|血), (久站|长时间站立|闷热|抽血|打针|排尿|见血|军训)~(晕厥|晕倒|昏倒),
    (升旗|排队|洗澡|采血|小便)~(晕厥|晕倒|昏倒)]
  en: [sight of blood, (faint|syncope|pass out)~(prolonged standing|blood draw|injection|micturition),
    (hot|crowded|stuffy) room, (long|in) queue, (having|had|during|after) blood (drawn|taken|draw),
    (seeing|saw) (needle|own blood), (faint|syncope|pass out)~(urinating|toilet|vaccination|needle),
    standing~(church|assembly|parade|ceremony), standing~long time~(faint|lightheaded|collapse)]
postural_dizziness:
  name: {zh: 起立时头晕, en: Light-headedness on standing}
  parents: [standing_worse]
  zh: [(站起|起立|起身|蹲起|站起来|起床)(时|后|就|)~(头晕|眼前发黑|黑矇), 体位性头晕,
    (蹲|坐|卧)位~(站起|直立|起立)~(晕|黑), 猛(地|一|)(起|站)~(晕|发黑)]
  en: [(dizzy|dizziness|lightheaded|light headed|lightheadedness)~(stand up|standing),
    (postural|orthostatic) (dizziness|lightheadedness|symptoms),
    (dizzy|lightheaded|woozy|faint|giddy)~(getting up|gets up|rising|out of bed|out of chair),
    (stands|gets) up~(dizzy|lightheaded|woozy|giddy), head rush]
postural_pressure_drop:
  name: {zh: 立位血压下降, en: Postural fall in blood pressure}
  kind: sign
  zh: [(立位|站立|直立)~(血压|收缩压)~(下降|降低), 卧立位血压~(差|阳性)]
  en: [postural drop, positive orthostatics, (pressure|BP)~(drop|fall)~standing]
squatting_relief:
  name: {zh: 蹲踞, en: Squatting for relief}
  zh: [喜蹲, 蹲下~(喘气|气促)]
  en: [squat~(relieve|improve|relief), squatting episodes]
cyanotic_spells:
  name: {zh: 缺氧发作, en: Cyanotic spells}
  parents: [cyanosis]
  zh: [(哭闹|吃奶|哭吵|活动)(后|时)~(青紫|发绀)]
  en: [(tet|hypercyanotic) spells, (blue|cyanosis|cyanotic)~(crying|feeding)]

# Examination of the heart and circulation
shock:
  name: {zh: 休克, en: Shock}
  kind: sign
  zh: [休克(状态|表现|征象), 循环衰竭]
  en: [in shock, circulatory (collapse|failure), haemodynamically unstable, haemodynamic instability]
  en_normal: [haemodynamically stable]
  hpo: HP:0031273
cold_clammy_skin:
  name: {zh: 皮肤湿冷, en: Cold clammy skin}
  kind: sign
  zh: [湿冷, 四肢(厥冷|湿冷), (末梢|肢端)(湿冷|循环差)]
  en: [clammy, cool peripheries, poor (peripheral |)perfusion, cold and sweaty, (cool|cold) and (moist|damp),
    ashen and sweaty]
  zh_normal: [四肢(温暖|暖), 末梢(温暖|暖)]
  en_normal: [warm and well perfused]
mottled_skin:
  name: {zh: 皮肤花斑, en: Mottled skin}
  kind: sign
  zh: [花斑(纹|样), 皮肤(发花|花纹)]
  en: [mottled, mottling]
slow_capillary_refill:
  name: {zh: 毛细血管充盈延迟, en: Slow capillary refill}
  kind: sign
  zh: [毛细血管(再|)充盈(时间|)(延长|缓慢|差)]
  en: [(delayed|prolonged|sluggish) capillary refill]
  en_normal: [(brisk|normal) capillary refill]
thready_pulse:
  name: {zh: 脉搏细弱, en: Thready pulse}
  kind: sign
  zh: [脉(搏|)(细弱|微弱|快而弱), 脉搏(摸不清|扪不清|触不清)]
  en: [(weak|feeble) (and rapid |rapid |)pulse, pulse~thready]
pulselessness:
  name: {zh: 大动脉搏动消失, en: No central pulse}
  kind: sign
  zh: [(颈动脉|大动脉)搏动(消失|未触及|不能触及), 心音消失, (无|没有)(心跳|脉搏), 心肺复苏,
    (颈动脉|大动脉)(搏动|)(摸不到|触不到|未扪及|不能扪及), 呼吸心跳(均|)消失, 胸外按压]
  en: [pulseless, no pulse, CPR, chest compressions, agonal (breathing|gasps|respirations), no (carotid|central) pulse]
irregular_pulse:
  name: {zh: 心律不齐, en: Irregular pulse}
  kind: sign
  zh: [律不齐, 心律不(规则|整), (心跳|脉搏|脉律|节律)不(齐|规则|规律), 心跳(忽快忽慢|时快时慢|很乱|紊乱),
    心律欠(齐|规则)]
  en: [irregular (heartbeat|heart beat|rhythm|heart rhythm|heart rate), (pulse|rhythm|heartbeat)~irregular,
    heart~all over place, (erratic|uneven|chaotic) (heartbeat|pulse|heart beat|rhythm),
    (beating|beats) (irregularly|erratically|unevenly), heart~out of rhythm]
  zh_normal: [律齐, 心律(规则|整齐|规整), 律整]
  en_normal: [regular (rate and |)rhythm, RRR, regular pulse]
irregularly_irregular_pulse:
  name: {zh: 心律绝对不齐, en: Irregularly irregular pulse}
  kind: sign
  parents: [irregular_pulse]
  zh: [绝对不(齐|规则|等|整), 心音强弱不(等|一), 脉(搏|)短绌, 短绌脉]
  en: [irregularly irregular, pulse deficit]
raised_jvp:
  name: {zh: 颈静脉怒张, en: Raised jugular venous pressure}
  kind: sign
  zh: [颈(外|)静脉(明显|稍|轻度|)(怒张|充盈|扩张)]
  en: [JVD, jugular (venous|vein) (distension|distention), (elevated|raised|increased) (JVP|jugular venous pressure),
    (distended|engorged|dilated) (neck|jugular) veins, (JVP|jugular venous pressure)~(elevated|raised),
    neck veins~distended, (bulging|prominent|swollen) neck veins, neck veins~(bulge|stand out|engorged),
    jugular veins~distended]
  zh_normal: [颈静脉(塌陷|平坦)]
  en_normal: [flat neck veins, normal JVP]
hepatojugular_reflux:
  name: {zh: 肝颈静脉回流征, en: Hepatojugular reflux}
  kind: sign
  zh: [肝颈(静脉|)(回|返|反)流(征|试验|), 肝颈征]
  en: [abdominojugular reflux]
  hpo: HP:0030849
kussmaul_sign:
  name: {zh: Kussmaul征, en: Kussmaul sign}
  kind: sign
  parents: [raised_jvp]
  zh: [吸气时颈静脉~(明显|扩张)]
  en: [Kussmaul's sign, JVP~rise~inspiration]
bilateral_leg_oedema:
  name: {zh: 双下肢水肿, en: Oedema of both legs}
  parents: [leg_oedema]
  zh: [(双|两)(侧|)(下肢|腿|足|脚|踝|小腿)(轻度|中度|重度|明显|轻中度|对称性|)(凹陷性|可凹性|指凹性|)(水肿|浮肿),
    (双|两)(下肢|腿|脚|足|踝)(都|也|有点|轻度|)肿, 双(下肢|侧胫前|胫前|足背|踝部)~(水肿|浮肿), 鞋~穿不(上|进|下)]
  en: [(peripheral|dependent) oedema, bilateral~(leg|extremity|limb|ankle|pedal|pitting) oedema,
    swollen (ankles and|feet and) (feet|ankles|legs), both (ankles|legs|feet)~(swollen|puffy|swell),
    (swelling|oedema) (of|in) both (ankles|legs|feet|lower),
    (ankles|feet|legs) (are|were|have become|have been) (swollen|puffy), shoes~(no longer fit|too tight),
    socks~(leave|dig)~(marks|indentations|in)]
pitting_oedema:
  name: {zh: 凹陷性水肿, en: Pitting oedema}
  kind: sign
  parents: [oedema]
  zh: [(可凹|指凹|压凹|压陷)性, (按之|指压|按压)(有|)凹陷, 一按一个坑]
  en: [pitting oedema, leaves~(dent|indentation)]
unilateral_leg_swelling:
  name: {zh: 单侧下肢肿胀, en: Swelling of one leg}
  parents: [leg_swelling]
  zh: [(左|右|单|一)(侧|)(下肢|腿)(明显|高度|弥漫性|突发|)(肿胀|水肿|增粗|肿), 下肢(不对称|周径)~(肿|增|粗),
    (下肢|小腿|大腿)~较(对|健|左|右)侧~(粗|肿), 一条腿~(粗|肿)]
  en: [(unilateral|asymmetric) (leg|calf|lower limb) (swelling|oedema),
    (left|right) (leg|lower extremity|lower limb) (swelling|oedema), swollen (left|right) leg,
    (calf|leg|thigh)~(bigger|larger|fatter|wider) than (right|left|other),
    (bigger|larger|more swollen) than other (leg|calf), (left|right) (calf|leg) (is|was|became|has become) swollen,
    (swelling|oedema) of (left|right) (leg|calf), swollen (left|right) calf, calf circumference]
non_pitting_oedema:
  name: {zh: 按之不凹陷的肿胀, en: Swelling that does not pit}
  kind: sign
  parents: [oedema]
  zh: [非(可凹|指凹|凹陷)性, 象皮(肿|腿)]
  en: [non pitting, nonpitting, Stemmer, elephantiasis]
heart_murmur:
  name: {zh: 心脏杂音, en: Heart murmur}
  kind: sign
  zh: [杂音, 病理性杂音]
  en: [murmur]
  zh_normal: [心肺(未见|无)(明显|)异常, 心脏听诊(正常|无异常)]
  en_normal: [normal heart sounds, heart sounds (are |were |)normal]
  hpo: HP:0030148
systolic_murmur:
  name: {zh: 收缩期杂音, en: Systolic murmur}
  kind: sign
  parents: [heart_murmur]
  zh: [收缩期~杂音, SM]
  en: [systolic~murmur, pansystolic, holosystolic]
diastolic_murmur:
  name: {zh: 舒张期杂音, en: Diastolic murmur}
  kind: sign
  parents: [heart_murmur]
  zh: [舒张(期|早期|中晚期)~杂音]
  en: [diastolic~murmur]
apical_systolic_murmur:
  name: {zh: 心尖区收缩期杂音, en: Apical systolic murmur}
  kind: sign
  parents: [systolic_murmur]
  zh: [(心尖|二尖瓣区|二尖瓣听诊区)~收缩期~杂音, (心尖|二尖瓣区|二尖瓣听诊区)~级~收缩期, 杂音~腋下,
    向(左|)腋(下|部)传导]
  en: [(systolic|holosystolic|pansystolic)~murmur~(apex|axilla), apical~(systolic|holosystolic|pansystolic) murmur,
    radiating to (left |)axilla]
apical_diastolic_rumble:
  name: {zh: 心尖区舒张期隆隆样杂音, en: Apical diastolic rumble}
  kind: sign
  parents: [diastolic_murmur]
  zh: [隆隆样(杂音|), 雷鸣样(杂音|), (心尖|二尖瓣区)~舒张~杂音]
  en: [diastolic rumble, rumbling~murmur, mid diastolic~murmur, diastolic murmur~apex]
aortic_ejection_murmur:
  name: {zh: 主动脉瓣区收缩期喷射样杂音, en: Aortic ejection murmur}
  kind: sign
  parents: [systolic_murmur]
  zh: [(主动脉瓣区|主动脉瓣听诊区|胸骨右缘)~收缩期, 杂音~颈部传导, 胸骨右缘~肋间~杂音, 向(右|两侧|双侧|)颈(部|动脉)传导,
    胸骨右缘(第|)(2|二)肋间(可|)闻及, 主动脉瓣(第一|)(听诊|)区~喷射]
  en: [crescendo decrescendo, murmur~carotid, ejection systolic murmur, murmur~right (upper sternal|second intercostal),
    radiating to (both |)carotids]
early_diastolic_murmur:
  name: {zh: 舒张期叹气样杂音, en: Early diastolic murmur}
  kind: sign
  parents: [diastolic_murmur]
  zh: [(叹气|叹息|哈气|泼水)样~杂音, (主动脉瓣区|主动脉瓣第二听诊区|主动脉瓣听诊区)~舒张期]
  en: [(decrescendo|blowing|early) diastolic murmur, diastolic (decrescendo|blowing) murmur, Austin Flint]
left_sternal_systolic_murmur:
  name: {zh: 胸骨左缘3、4肋间收缩期杂音, en: Systolic murmur at the lower left sternal edge}
  kind: sign
  parents: [systolic_murmur]
  zh: [胸骨左缘(第|)(3|三|4|四)~收缩期, 胸骨左缘(第|)(3|三|4|四)~肋间~杂音, 胸骨左缘(第|)(4|四)肋间(可|)闻及]
  en: [murmur~(left lower|lower left) sternal, systolic murmur~left sternal]
pulmonary_area_murmur:
  name: {zh: 肺动脉瓣区收缩期杂音, en: Systolic murmur in the pulmonary area}
  kind: sign
  parents: [systolic_murmur]
  zh: [胸骨左缘(第|)(2|二)~收缩期, 肺动脉瓣(听诊|)区~收缩期]
  en: [murmur~(left upper sternal|upper left sternal|pulmonic area|pulmonary area)]
tricuspid_murmur:
  name: {zh: 三尖瓣区收缩期杂音, en: Tricuspid systolic murmur}
  kind: sign
  parents: [systolic_murmur]
  zh: [(三尖瓣区|三尖瓣听诊区|剑突下)~收缩期~杂音]
  en: [murmur~(increase|louder)~inspiration, Carvallo]
continuous_murmur:
  name: {zh: 连续性机器样杂音, en: Continuous machinery murmur}
  kind: sign
  parents: [heart_murmur]
  zh: [(机器|机械)样(连续性|)杂音, 连续性~杂音]
  en: [(continuous|machinery|machine like)~murmur]
dynamic_murmur:
  name: {zh: 杂音随Valsalva动作增强, en: Murmur louder with Valsalva}
  kind: sign
  parents: [systolic_murmur]
  zh: [杂音~(下蹲|蹲位)~减弱, (下蹲|蹲位)~杂音~减弱, (Valsalva|屏气|站立)~杂音~增强, (下蹲|蹲位)(时|后)减弱]
  en: [murmur~(increase|louder)~(valsalva|standing), murmur~(decrease|softer)~squatting]
new_murmur:
  name: {zh: 新出现的杂音, en: New or changing murmur}
  kind: sign
  parents: [heart_murmur]
  zh: [新(出现|发)~杂音, 杂音(性质|)(改变|多变), (闻及|听到)新出现的]
  en: [(new|changing)~murmur]
precordial_thrill:
  name: {zh: 心前区震颤, en: Precordial thrill}
  kind: sign
  zh: [(收缩期|舒张期|连续性)震颤, 触及震颤, 猫喘, (杂音|肋间)~伴(有|)震颤, 扪及震颤, 细震颤]
  en: [(systolic|palpable|diastolic) thrill]
opening_snap:
  name: {zh: 开瓣音或第一心音亢进, en: Opening snap or loud first sound}
  kind: sign
  zh: [开瓣音, (第一心音|S1)(亢进|增强), 拍击(样|性)第一心音]
  en: [opening snap, (loud|accentuated) (S1|first heart sound)]
systolic_click:
  name: {zh: 收缩中期喀喇音, en: Mid-systolic click}
  kind: sign
  zh: [(喀|咔)(喇|啦)音]
  en: [(midsystolic|systolic) click]
loud_p2:
  name: {zh: 肺动脉瓣第二音亢进, en: Loud pulmonary second sound}
  kind: sign
  zh: [P2(亢进|增强|>A2), 肺动脉瓣(区|听诊区|)第二(心|)音(亢进|增强), A2<P2]
  en: [(loud|accentuated|prominent) (P2|pulmonic component|pulmonary component|second heart sound)]
soft_p2:
  name: {zh: 肺动脉瓣第二音减弱, en: Soft pulmonary second sound}
  kind: sign
  zh: [P2(减弱|消失), 肺动脉瓣(区|)第二(心|)音(减弱|消失)]
  en: [soft P2, single (S2|second heart sound)]
fixed_split_s2:
  name: {zh: 第二心音固定分裂, en: Fixed splitting of the second sound}
  kind: sign
  zh: [固定(性|)分裂]
  en: [fixed~(split|splitting), (split|splitting)~fixed]
gallop_rhythm:
  name: {zh: 奔马律, en: Gallop rhythm}
  kind: sign
  zh: [第三心音, 舒张(早|)期奔马律]
  en: [gallop, S3, third heart sound]
  hpo: HP:0033113
fourth_heart_sound:
  name: {zh: 第四心音, en: Fourth heart sound}
  kind: sign
  zh: [房性奔马律]
  en: [S4, S4 gallop]
  hpo: HP:0031659
muffled_heart_sounds:
  name: {zh: 心音低钝或遥远, en: Muffled heart sounds}
  kind: sign
  zh: [心音(稍|略|较|)(低钝|遥远|低弱|低远|减弱|低)]
  en: [(distant|faint|quiet) heart sounds, heart sounds~(muffled|distant)]
  zh_normal: [心音有力]
cannon_sound: {name: {zh: 大炮音, en: Cannon waves or sound}, kind: sign, zh: [炮轰音], en: [cannon (a |)waves]}
pericardial_rub:
  name: {zh: 心包摩擦音, en: Pericardial rub}
  kind: sign
  zh: [心包摩擦感, (搔刮|抓刮)样~音]
  en: [(pericardial |)friction rub, scratchy~sound]
pericardial_knock: {name: {zh: 心包叩击音, en: Pericardial knock}, kind: sign, zh: [舒张早期额外(心|)音]}
pulsus_paradoxus:
  name: {zh: 奇脉, en: Pulsus paradoxus}
  kind: sign
  zh: [吸停脉, 脉搏~吸气时~(减弱|消失), 吸气时脉搏~(减弱|消失)]
  en: [paradoxical pulse, (pressure|BP)~(drop|fall)~inspiration]
  hpo: HP:6000046
narrow_pulse_pressure:
  name: {zh: 脉压减小, en: Narrow pulse pressure}
  kind: sign
  zh: [脉压(差|)(小|变小|缩小|减小|变窄)]
  en: [narrowed pulse pressure]
wide_pulse_pressure:
  name: {zh: 脉压增大或周围血管征, en: Wide pulse pressure}
  kind: sign
  zh: [脉压(差|)(大|增大|增宽), 水冲脉, 枪击音, 毛细血管搏动(征|), 周围血管征, 点头征, Duroziez]
  en: [widened pulse pressure, (water hammer|collapsing|bounding|Corrigan) pulse, Quincke, pistol shot]
slow_rising_pulse:
  name: {zh: 迟脉, en: Slow-rising pulse}
  kind: sign
  zh: [脉搏细迟]
  en: [parvus et tardus, (delayed|slow)~carotid upstroke]
heart_enlargement:
  name: {zh: 心脏扩大, en: Cardiomegaly}
  of: [heart, enlargement]
  kind: sign
  zh: [心(界|浊音界)~(扩大|增大), 心胸比(例|率|)(增大|增加), 心尖搏动~(左下|移位), 靴(形|型)心, 普大(型|形)]
  en: [cardiomegaly, displaced (apex|apical impulse|PMI|point of maximal impulse),
    (apex beat|PMI|apical impulse)~displaced]
  zh_normal: [心界(不大|正常), 心影(大小|)正常]
  en_normal: [normal heart size]
  hpo: HP:0001640
heaving_apex:
  name: {zh: 抬举性心尖搏动, en: Heaving apex}
  kind: sign
  zh: [抬举(样|性)(搏动|心尖搏动), 心尖~抬举]
  en: [sustained apical impulse, left ventricular heave]
right_ventricular_heave:
  name: {zh: 剑突下心脏搏动, en: Right ventricular heave}
  kind: sign
  zh: [剑突下~搏动]
  en: [parasternal (heave|lift)]
mitral_facies:
  name: {zh: 二尖瓣面容, en: Mitral facies}
  kind: sign
  zh: [(双|两)(颧|颊)(绀红|紫红|暗红)]
  en: [malar flush]
endocarditis_stigmata:
  name: {zh: 心内膜炎周围体征, en: Peripheral signs of endocarditis}
  kind: sign
  zh: [Osler(结节|小结), Janeway, Roth(斑|点), (甲下|指甲下)(线状|线形|裂片状)出血, (指|趾)(端|腹|垫)~(痛性|压痛)~结节,
    (手掌|足底)~无痛(性|)~(红斑|出血)]
  en: [Osler (node|nodule), Osler's nodes, splinter haemorrhage, Roth spot,
    (lines|streaks|splinters)~(under|beneath) (fingernails|nails),
    (tender|painful|sore)~(nodules|spots|lumps|bumps) on (fingertips|finger pads),
    painless~(macules|spots)~(palms|soles), Janeway lesion, subungual haemorrhage]
uncontrolled_blood_pressure:
  name: {zh: 血压控制不佳, en: Poorly controlled blood pressure}
  kind: history
  zh: [血压控制(不佳|差|欠佳|不理想|不良), (自行|擅自)停(用|服|)降压药, (未规律|不规律|间断)服(用|)降压药,
    高血压~(未治疗|未服药|未规律|未控制), 血压(波动|不稳)]
  en: [(uncontrolled|poorly controlled|untreated) (hypertension|blood pressure),
    (stopped|ran out of)~(antihypertensive|blood pressure medication), untreated high blood pressure,
    (not taking|forgets|skips|stopped taking|noncompliant)~blood pressure (tablets|pills|medication)]
resistant_hypertension:
  name: {zh: 难治性高血压, en: Resistant hypertension}
  kind: history
  zh: [顽固性高血压, 降压(药|药物|治疗)~(效果不佳|效果差|无效), (三|3|多)种降压药]
  en: [refractory hypertension, despite~(three|3|multiple)~(antihypertensive|medications)]
  hpo: HP:0430034

# Arteries, veins and lymphatics
arm_pressure_difference:
  name: {zh: 双上肢血压或脉搏不等, en: Unequal arm pressures or pulses}
  kind: sign
  zh: [(双|两)(侧|)(上肢|臂|侧)~血压~(不等|差|不对称|不一致), (脉搏|桡动脉搏动)~(不对称|不等)]
  en: [(blood pressure|BP)~(difference|differential|discrepancy)~arms,
    (unequal|asymmetric) (pulses|blood pressure|radial pulses), inter arm difference,
    (pressure|BP)~(higher|lower) in (right|left) arm, pulse~weaker (in|on) (left|right)]
radiofemoral_delay:
  name: {zh: 下肢血压低于上肢, en: Lower pressure or delayed pulse in the legs}
  kind: sign
  zh: [上肢血压~高于下肢, 下肢血压~(低|测不)]
  en: [(radiofemoral|radio femoral|brachiofemoral|brachial femoral) delay, delayed femoral pulses,
    upper (extremity|limb) hypertension]
weak_foot_pulses:
  name: {zh: 下肢动脉搏动减弱, en: Weak or absent leg pulses}
  kind: sign
  zh: [(足背|胫后|腘|股)动脉~(减弱|消失|未触及|未扪及|不能触及|摸不到|触不到|搏动弱)]
  en: [(absent|diminished|weak|reduced|decreased|nonpalpable)~(pedal|pedis|tibial|popliteal|femoral|distal|peripheral|foot) pulses,
    (pedal|pedis|distal|tibial) pulses~(absent|diminished|weak|not palpable)]
  zh_normal: [足背动脉搏动(良好|正常|好|可|有力|存在), 足背动脉(搏动|)可(触|扪)及]
  en_normal: [(distal|peripheral|pedal) pulses~(intact|normal|present)]
weak_radial_pulse:
  name: {zh: 桡动脉搏动减弱, en: Weak or absent radial pulse}
  kind: sign
  zh: [(桡|肱)动脉~(减弱|消失|未触及|摸不到), 无脉]
  en: [(absent|diminished|weak|reduced)~(radial|brachial) pulse]
  zh_normal: [桡动脉搏动(良好|正常|好|可|有力)]
intermittent_claudication:
  name: {zh: 间歇性跛行, en: Intermittent claudication}
  parents: [walking_worse]
  zh: [间歇跛行, (行走|步行|走)~(米|一段)~(疼痛|酸痛|休息), 跛行距离, 走走停停,
    走(一会|一阵|不远|几百米)~(腿|小腿)~(疼|痛|酸), 歇(一|)(会|歇)~(再|又能)走]
  en: [claudication, (calf|calves|leg)~(pain|cramp)~(blocks|metres|yards),
    (cramp|ache|pain)~(calf|calves|buttock)~(blocks|metres|yards|uphill), (calf|calves)~(when|after|while|on) walking,
    walking distance~(shorter|decreased|reduced)]
  hpo: HP:0004417
ischaemic_rest_pain:
  name: {zh: 肢体静息痛, en: Ischaemic rest pain}
  parents: [limb_pain]
  zh: [静息痛, 抱(膝|足)而坐, (下垂|垂下)~(缓解|减轻)]
  en: [rest pain, (dangling|hanging)~(leg|foot|feet), (hang|dangle)~(leg|foot)~bed, (foot|toe|forefoot) pain~at night]
limb_pallor:
  name: {zh: 患肢苍白, en: Pale limb}
  kind: sign
  zh: [(患肢|下肢|肢体|足|脚|小腿|足趾)(皮肤|皮色|颜色|部|)(苍白|发白), Buerger(试验|征)]
  en: [(pale|white|dusky)~(leg|foot|limb|extremity), (leg|foot|limb) (is |was |)pale, dependent rubor,
    pallor on elevation, (leg|foot|toes|hand)~(gone|turned|went|become|looks) (white|pale|waxy),
    (leg|foot|limb|hand)~(cold|cool) and (pale|white)]
digital_gangrene:
  name: {zh: 肢端坏疽, en: Gangrene of toes or fingers}
  kind: sign
  zh: [(干性|湿性)坏疽, (趾|足|指|脚)~(发黑|变黑|坏疽|坏死|紫黑)]
  en: [dry gangrene, (black|gangrenous|necrotic) (toe|finger|foot), (toe|foot)~(black|gangrene)]
trophic_limb_changes:
  name: {zh: 肢体缺血性营养改变, en: Trophic changes of the leg}
  kind: sign
  zh: [(汗毛|毳毛|趾毛)(脱落|稀疏), 皮肤(菲薄|变薄)~(发亮|光亮)]
  en: [shiny~(hairless|skin), hairless (legs|shins), hair loss~(legs|shins), hair~(shin|legs|toes)~(gone|lost|thinned),
    (loss of|lost|absent) hair~(shin|legs|toes|feet)]
carotid_bruit:
  name: {zh: 颈动脉杂音, en: Carotid bruit}
  kind: sign
  zh: [(颈部|颈动脉)~(血管杂音|杂音)]
  en: [bruit~(carotid|neck)]
subclavian_bruit:
  name: {zh: 锁骨上窝血管杂音, en: Subclavian bruit}
  kind: sign
  zh: [锁骨(上|下)~杂音]
  en: [supraclavicular bruit, bruit~subclavian]
abdominal_bruit:
  name: {zh: 腹部血管杂音, en: Abdominal bruit}
  kind: sign
  zh: [(腹|脐|肾动脉|肋脊角)~血管杂音]
  en: [(renal|epigastric|flank|renal artery) bruit, bruit~(abdomen|flank|umbilicus)]
pulsatile_abdominal_mass:
  name: {zh: 腹部搏动性肿块, en: Pulsatile abdominal mass}
  kind: sign
  parents: [abdomen_mass, pulsatile_mass]
  zh: [(腹|脐)~搏动感, (腹|脐)~(搏动性|膨胀性搏动), (肚子|肚脐)~(一跳一跳|跳动)]
  en: [pulsation~(abdomen|belly|navel), (heartbeat|pulse|pulsing|beating)~in (stomach|belly|abdomen|tummy),
    (pulsating|pulsatile)~(lump|swelling)~(abdomen|belly|navel),
    (pulsatile|pulsating|expansile)~(abdominal|epigastric|periumbilical|midline) mass,
    (pulsatile|pulsating|expansile) mass~(abdomen|umbilicus|epigastrium)]
arm_claudication:
  name: {zh: 上肢活动后乏力, en: Arm claudication}
  zh: [(上肢|手臂)(活动|用力|运动)(后|时)~(乏力|无力|头晕|酸)]
  en: [(dizziness|vertigo|fatigue)~(using|exercising) arm]
dilated_leg_veins:
  name: {zh: 下肢浅静脉迂曲扩张, en: Dilated tortuous leg veins}
  kind: sign
  zh: [(浅静脉|浅表静脉|下肢静脉|小腿静脉|血管)~(迂曲|蚯蚓|隆起), 浅静脉(扩张|曲张|怒张|显露),
    (下肢|腿)~(蚯蚓|青筋|迂曲), 青筋(凸起|暴起|突出)]
  en: [(dilated|tortuous|bulging|twisted|ropey|prominent) (superficial |leg |)veins, varicosities, spider veins,
    veins~(bulge|stand out|knotted|rope like)~(leg|calf|thigh),
    (knotted|lumpy|rope like|swollen|enlarged|blue) veins~(leg|calf|thigh)]
leg_heaviness:
  name: {zh: 下肢酸胀沉重, en: Heavy aching legs}
  parents: [leg_discomfort]
  zh: [(下肢|腿|小腿)~(沉重|发沉|酸胀|酸沉|坠胀)]
  en: [heavy legs, legs~(heavy|heaviness), legs~like lead, (tired|achy) heavy legs]
stasis_skin_changes:
  name: {zh: 小腿色素沉着或淤积性皮炎, en: Stasis pigmentation or dermatitis}
  kind: sign
  zh: [(小腿|足靴区|踝|胫前|下肢)~色素沉着, (淤|瘀)(积|滞)性皮炎, 脂质硬化,
    (踝|小腿|足靴区|胫前)(部|)(皮肤|)(发黑|变黑|颜色加深|呈褐色|湿疹样)]
  en: [stasis dermatitis, haemosiderin, lipodermatosclerosis,
    (brown|brownish|hyperpigmentation|discolouration)~(ankles|shins|lower legs), venous eczema,
    (ankles|shins)~(turned|gone|stained) (brown|dark), skin~ankles~(brown|darkened|discoloured|leathery)]
gaiter_ulcer:
  name: {zh: 足靴区溃疡, en: Ulcer above the medial ankle}
  kind: sign
  parents: [leg_ulcer]
  zh: [(内踝|足靴区)~(溃疡|破溃), 老烂腿, 静脉性溃疡]
  en: [ulcer~medial (malleolus|ankle), (venous|stasis) ulcer, (sore|ulcer|wound)~(inner|inside of) ankle]
elevation_relief:
  name: {zh: 抬高患肢可缓解, en: Relief on raising the leg}
  kind: qualifier
  zh: [抬高~(缓解|减轻|消退), 晨轻暮重~肿]
  en: [(improve|relieve|better)~(elevation|elevating|raising legs), (go|goes|settle) down overnight,
    (better|ease|improve)~(feet|legs) up]
tender_venous_cord:
  name: {zh: 沿静脉的痛性条索, en: Tender cord along a vein}
  kind: sign
  zh: [(条索|索条)(状|样)(硬结|硬物|红肿), 沿(浅|)静脉~(红|痛|硬)]
  en: [cord like~vein, (palpable|tender|firm|indurated|hard) (red |venous |)cord, (hard|tender|red|painful)~along~vein,
    vein~(hard|lumpy) and (red|tender|painful)]
migratory_phlebitis:
  name: {zh: 游走性浅静脉炎, en: Migratory phlebitis}
  kind: history
  zh: [游走性(血栓性|)(浅|)静脉炎]
  en: [migratory (superficial |)thrombophlebitis]
homans_sign:
  name: {zh: Homans征, en: Homans sign}
  kind: sign
  zh: [Homan(s|)(征|试验), 霍曼(氏|斯|)征, Neuhof, 直腿伸踝试验]
  en: [Homan's sign, calf pain~dorsiflexion]
chest_wall_veins:
  name: {zh: 胸壁静脉曲张, en: Dilated veins on the chest wall}
  kind: sign
  zh: [(胸壁|前胸|颈胸部)(浅|浅表|)静脉~(曲张|怒张|扩张|显露)]
  en: [(dilated|distended|prominent|collateral) veins~chest, Pemberton,
    veins~(stand out|prominent|visible|dilated|engorged)~chest]
face_neck_arm_swelling:
  name: {zh: 头颈及上肢肿胀, en: "Swelling of face, neck and arms"}
  parents: [face_swelling]
  zh: [(面颈部|头颈部|颜面及颈部|头面部及上肢|面部及上肢)~(肿胀|水肿)]
  en: [swelling of face~(neck|arms), facial (and|or) (neck|arm|upper extremity) swelling, collar~tight,
    face and neck~(swollen|puffy|swelling), swollen face and (neck|arms)]

# Electrocardiogram
st_elevation:
  name: {zh: ST段抬高, en: ST elevation}
  kind: ecg
  test: ecg
  zh: [ST(段|)~(抬高|上抬|抬升), 弓背向上]
  en: [ST~(elevation|elevated), elevated ST]
  zh_normal: [心电图(示|检查|)(正常|大致正常|未见异常|未见明显异常), 正常心电图]
  en_normal: [normal (ECG|EKG), (ECG|EKG) (is |was |)(normal|unremarkable)]
diffuse_st_elevation:
  name: {zh: 广泛ST段弓背向下抬高, en: Widespread concave ST elevation}
  kind: ecg
  test: ecg
  parents: [st_elevation]
  zh: [弓背向下, (广泛导联|普遍导联|除aVR)~抬高, PR段(压低|下移)]
  en: [(diffuse|widespread|concave|saddle shaped)~ST~elevation, PR (segment |)depression]
transient_st_elevation:
  name: {zh: 一过性ST段抬高, en: Transient ST elevation}
  kind: ecg
  test: ecg
  parents: [st_elevation]
  zh: [(发作时|一过性|暂时性)~ST~抬高]
  en: [transient ST~elevation]
st_t_changes:
  name: {zh: ST-T改变, en: ST-T changes}
  kind: ecg
  test: ecg
  zh: [ST-T(段|)(异常|改变), (T波|ST段)(改变|异常|低平), 心肌缺血, 心肌供血不足]
  en: [ST T (wave |)(changes|abnormalities), nonspecific ST, ischaemic changes]
  zh_normal: [心电图(示|检查|)(正常|大致正常|未见异常|未见明显异常), 正常心电图]
  en_normal: [normal (ECG|EKG), (ECG|EKG) (is |was |)(normal|unremarkable)]
st_depression:
  name: {zh: ST段压低, en: ST depression}
  kind: ecg
  test: ecg
  parents: [st_t_changes]
  zh: [ST(段|)~(压低|下移|下降)]
  en: [ST~(depression|depressed)]
t_wave_inversion:
  name: {zh: T波倒置, en: T-wave inversion}
  kind: ecg
  test: ecg
  parents: [st_t_changes]
  zh: [T波~倒置, 冠状T]
  en: [inverted T waves, T waves~inverted, TWI]
  hpo: HP:0010872
pathological_q_waves:
  name: {zh: 病理性Q波, en: Pathological Q waves}
  kind: ecg
  test: ecg
  zh: [(异常|坏死性|坏死型)Q波, QS(型|波), Q波形成]
  en: [Q waves]
ecg_fibrillation_waves:
  name: {zh: P波消失代之以f波, en: Absent P waves with irregular RR}
  kind: ecg
  test: ecg
  zh: [P波消失, f波, RR间(期|距)(绝对|)不(等|规则|齐)]
  en: [(absent|no discernible|no distinct) P waves, fibrillatory waves, irregular RR]
ecg_flutter_waves:
  name: {zh: 锯齿状扑动波, en: Sawtooth flutter waves}
  kind: ecg
  test: ecg
  zh: [锯齿(状|样|形)(F|扑动|)波, 扑动波]
  en: [sawtooth, saw tooth, flutter waves]
narrow_complex_tachycardia:
  name: {zh: 窄QRS心动过速, en: Narrow-complex tachycardia}
  kind: ecg
  test: ecg
  zh: [窄QRS, 逆行P(波|), QRS(波|波群)~正常~(节律|律)(规则|规整)]
  en: [narrow (complex|QRS), retrograde P waves]
abnormal_p_tachycardia:
  name: {zh: 异位P波心动过速, en: Tachycardia with ectopic P waves}
  kind: ecg
  test: ecg
  zh: [P波形态与窦性~不同, 异位P波]
  en: [(abnormal|ectopic) P wave]
wide_complex_tachycardia:
  name: {zh: 宽QRS心动过速, en: Wide-complex tachycardia}
  kind: ecg
  test: ecg
  zh: [宽QRS~心动过速, 心室夺获, 室性融合波]
  en: [(wide|broad) (complex|QRS)~tachycardia, (capture|fusion) beats]
premature_beats:
  name: {zh: 早搏, en: Premature beats}
  kind: sign
  zh: [期前收缩, 过早搏动, (二|三)联律, 代偿间歇]
  en: [ectopic beats, extrasystole, bigeminy, trigeminy, compensatory pause]
premature_wide_qrs:
  name: {zh: 提前的宽大畸形QRS波, en: Early wide QRS complexes}
  kind: ecg
  test: ecg
  parents: [premature_beats]
  zh: [宽大畸形~QRS, QRS~宽大畸形, 代偿间歇完全, 完全(性|)代偿间歇]
  en: [wide~bizarre~QRS, premature wide QRS]
premature_p_waves:
  name: {zh: 提前出现的P波, en: Early P waves}
  kind: ecg
  test: ecg
  parents: [premature_beats]
  zh: [提前~P(波|'波), 代偿间歇不完全, 不完全(性|)代偿间歇]
  en: [premature P waves]
delta_wave:
  name: {zh: 预激波, en: Delta wave}
  kind: ecg
  test: ecg
  zh: [(δ|delta|△)波, PR间期(缩短|<0.12), QRS~起始~(粗钝|顿挫)]
  en: [short PR, slurred upstroke]
av_dissociation:
  name: {zh: 房室分离, en: Atrioventricular dissociation}
  kind: ecg
  test: ecg
  zh: [P波与QRS~(无关|无固定关系|互不相关), (交界性|室性|交界区)逸搏]
  en: [AV dissociation, P waves~(independent|unrelated|dissociated), escape rhythm]
  hpo: HP:0011709
dropped_qrs:
  name: {zh: QRS波脱落, en: Dropped QRS complexes}
  kind: ecg
  test: ecg
  zh: [QRS~(脱落|脱漏), PR间期(逐渐|进行性)延长, 心搏脱漏]
  en: [dropped (beat|QRS), progressive PR (prolongation|lengthening), non conducted P]
prolonged_pr:
  name: {zh: PR间期延长, en: Prolonged PR interval}
  kind: ecg
  test: ecg
  zh: [(一|I|1)度房室(传导|)阻滞]
  en: [first degree (AV|heart|atrioventricular) block, PR prolongation, prolonged PR]
  hpo: HP:0012248
sinus_pauses:
  name: {zh: 窦性停搏或窦房阻滞, en: Sinus pauses}
  kind: ecg
  test: ecg
  zh: [窦性(停搏|静止), 窦房(传导|)阻滞, 长(RR|R-R|)间(歇|期), 停搏~秒]
  en: [sinus arrest, sinoatrial (exit |)block]
prolonged_qt:
  name: {zh: QT间期延长, en: Prolonged QT interval}
  kind: ecg
  test: ecg
  zh: [QT(c|)(间期|)(明显|)延长, QT(c|)(间期|)(为|)(480|490|500|510|520|530|540|550|560|580|600)]
  en: [prolonged (QT|QTc), (QT|QTc) prolongation,
    (QT|QTc) (interval |)(of |is |was |)(480|490|500|510|520|530|540|550|560|580|600), long (QT|QTc) interval]
  hpo: HP:0001657
torsades:
  name: {zh: 尖端扭转型室速, en: Torsades de pointes}
  kind: ecg
  test: ecg
  zh: [尖端扭转(型|性|)(室性心动过速|)]
  en: [torsade, polymorphic (VT|ventricular tachycardia)]
  hpo: HP:0001664
ventricular_fibrillation:
  name: {zh: 心室颤动或心室停搏, en: Ventricular fibrillation or asystole}
  kind: ecg
  test: ecg
  zh: [室颤, 心室(颤动|扑动|停搏), 心电图~直线]
  en: [ventricular fibrillation, VF, asystole, pulseless electrical activity]
brugada_pattern:
  name: {zh: Brugada波, en: Brugada pattern}
  kind: ecg
  test: ecg
  zh: [(穹隆|穹窿|马鞍)(型|样)~抬高, 下斜型(ST段|)抬高, ST段呈(下斜|穹隆|穹窿|马鞍)(型|样)抬高]
  en: [coved~ST]
left_bundle_branch_block:
  name: {zh: 左束支传导阻滞, en: Left bundle branch block}
  kind: ecg
  test: ecg
  zh: [左束支阻滞]
  en: [LBBB, CLBBB]
  hpo: HP:0011713
right_bundle_branch_block:
  name: {zh: 右束支传导阻滞, en: Right bundle branch block}
  kind: ecg
  incidental: true
  test: ecg
  zh: [右束支阻滞]
  en: [RBBB, CRBBB]
  hpo: HP:0011712
left_ventricular_hypertrophy:
  name: {zh: 左心室肥厚, en: Left ventricular hypertrophy}
  kind: imaging
  zh: [左(心|)室(壁|)(向心性|)(肥厚|肥大|增厚|高电压)]
  en: [LVH, concentric hypertrophy]
  hpo: HP:0001712
right_heart_strain:
  name: {zh: 右心负荷增重心电图, en: Right heart strain on ECG}
  kind: ecg
  test: ecg
  zh: [电轴(明显|)右偏, 肺(型|性)P波, 顺钟向转位, S1Q3(T3|), SIQIII(TIII|)]
  en: [right axis deviation, P pulmonale, right (heart|ventricular) strain, S1Q3T3]
low_voltage_ecg:
  name: {zh: 低电压, en: Low voltage}
  kind: ecg
  test: ecg
  zh: [QRS~低电压]
  en: [low QRS voltage, low amplitude QRS]
electrical_alternans: {name: {zh: 电交替, en: Electrical alternans}, kind: ecg, test: ecg, hpo: "HP:0025078"}
positive_stress_test:
  name: {zh: 运动负荷试验阳性, en: Positive stress test}
  kind: lab
  zh: [(运动|平板|负荷)(试验|实验)~阳性]
  en: [(stress|treadmill|exercise) test~(positive|ischaemia), (inducible|reversible) ischaemia]
positive_tilt_test:
  name: {zh: 直立倾斜试验阳性, en: Positive tilt test}
  kind: lab
  zh: [倾斜试验, 直立倾斜~阳性]
  en: [tilt table, positive tilt]

# Cardiac and vascular imaging
reduced_ejection_fraction:
  name: {zh: 射血分数降低, en: Reduced ejection fraction}
  kind: imaging
  zh: [(射血分数|EF|LVEF)(值|)(明显|)(降低|下降|减低), 收缩功能(明显|)(减低|降低|下降|减退|不全),
    (EF|LVEF|射血分数)(值|为|)(20|25|28|30|32|35|38|40)%,
    (EF|LVEF|射血分数)(值|为|)(18|22|23|24|26|27|29|31|33|34|36|37|39|41|42|43|44|45)%]
  en: [(low|decreased|depressed|reduced) (EF|LVEF|ejection fraction), systolic dysfunction,
    (EF|LVEF|ejection fraction) (of |is |was |)(15|20|25|30|35|40)%,
    (EF|LVEF|ejection fraction) (of |is |was |)(10|18|22|28|32|38|45)%]
  zh_normal: [(射血分数|收缩功能)正常]
  en_normal: [(normal|preserved) (ejection fraction|EF)]
  hpo: HP:0012664
diastolic_dysfunction:
  name: {zh: 舒张功能减退, en: Diastolic dysfunction}
  kind: imaging
  incidental: true
  zh: [舒张功能(减低|降低|下降|不全|障碍|受限)]
  en: [impaired relaxation, restrictive filling]
regional_wall_motion_abnormality:
  name: {zh: 节段性室壁运动异常, en: Regional wall motion abnormality}
  kind: imaging
  zh: [节段性~(运动|搏动)(异常|减弱|减低), (前壁|下壁|侧壁|后壁)~(运动|搏动)(减弱|消失|减低)]
  en: [wall motion (abnormality|abnormalities), (anterior|inferior|lateral|regional)~(hypokinesis|akinesis)]
global_hypokinesis:
  name: {zh: 室壁运动弥漫性减弱, en: Global hypokinesis}
  kind: imaging
  zh: [(弥漫性|普遍)(室壁|)(运动|搏动)减(弱|低), (运动|搏动)(弥漫性|普遍)减(弱|低)]
  en: [(global|diffuse) (hypokinesia|hypokinesis)]
apical_ballooning:
  name: {zh: 心尖球形扩张, en: Apical ballooning}
  kind: imaging
  zh: [心尖(部|)~(球形|气球样)]
  en: [apical akinesis]
left_ventricular_dilatation:
  name: {zh: 左心室扩大, en: Dilated left ventricle}
  kind: imaging
  parents: [heart_enlargement]
  zh: [左(心|)室(明显|内径|)(扩大|增大|扩张), 左心(扩大|增大)]
  en: [left ventricular (dilatation|dilation|enlargement), dilated LV, four chamber (dilation|enlargement)]
left_atrial_enlargement:
  name: {zh: 左心房扩大, en: Left atrial enlargement}
  kind: imaging
  zh: [左(心|)房(明显|内径|)(扩大|增大|肥大), 梨形心, 二尖瓣型P波, 双(心|)房影]
  en: [(dilated|enlarged) left atrium, P mitrale]
  hpo: HP:0031295
biatrial_enlargement:
  name: {zh: 双心房扩大, en: Biatrial enlargement}
  kind: imaging
  parents: [left_atrial_enlargement]
  zh: [双(心|)房(明显|)(扩大|增大)]
  en: [dilated atria]
right_heart_enlargement:
  name: {zh: 右心扩大, en: Right heart enlargement}
  kind: imaging
  zh: [右(心|心室|室|房|心房)(明显|)(扩大|增大|肥大|肥厚|扩张)]
  en: [right (ventricular|atrial) (hypertrophy|dilatation|dilation|enlargement),
    (dilated|enlarged) right (ventricle|atrium|heart), RVH]
raised_pulmonary_pressure:
  name: {zh: 肺动脉压力升高, en: Raised pulmonary artery pressure}
  kind: imaging
  zh: [肺动脉(收缩|平均|)压(力|)(升高|增高), 肺动脉段(突出|凸出|膨隆), (右下|)肺动脉(干|)(增宽|扩张)]
  en: [elevated pulmonary (artery |arterial |)(systolic |)pressure,
    (enlarged|prominent|dilated) (central |main |)pulmonary (artery|arteries)]
pulmonary_plethora:
  name: {zh: 肺血增多, en: Pulmonary plethora}
  kind: imaging
  zh: [肺(野|)充血, 肺门舞蹈]
  en: [increased pulmonary (vascular markings|blood flow|vascularity)]
pulmonary_oligaemia:
  name: {zh: 肺血减少, en: Pulmonary oligaemia}
  kind: imaging
  zh: [肺动脉段凹陷, 肺血少]
  en: [decreased pulmonary (vascular markings|vascularity), boot shaped heart]
  hpo: HP:0033671
septal_hypertrophy:
  name: {zh: 室间隔非对称性肥厚, en: Asymmetric septal hypertrophy}
  kind: imaging
  parents: [left_ventricular_hypertrophy]
  zh: [室间隔~(肥厚|增厚), 非对称性(肥厚|增厚), SAM(征|现象), 左(心|)室流出道(梗阻|狭窄)]
  en: [septal (hypertrophy|thickening), systolic anterior motion, outflow (tract |)(obstruction|gradient)]
  hpo: HP:0001670
valve_vegetation:
  name: {zh: 瓣膜赘生物, en: Valve vegetation}
  kind: imaging
  zh: [(瓣|心动图|心脏彩超)~赘生物]
  en: [vegetation]
mitral_valve_narrowing:
  name: {zh: 二尖瓣开放受限, en: Restricted mitral opening}
  kind: imaging
  zh: [二尖瓣~(开放受限|口面积), 城(墙|垛)样, 鱼口(状|样)]
  en: [mitral valve area, hockey stick, fish mouth]
aortic_valve_narrowing:
  name: {zh: 主动脉瓣钙化开放受限, en: Calcified restricted aortic valve}
  kind: imaging
  zh: [主动脉瓣~(开放受限|钙化|口面积|跨瓣压差)]
  en: [calcified aortic valve, aortic valve (area|calcification|gradient)]
mitral_regurgitant_jet:
  name: {zh: 二尖瓣反流, en: Mitral regurgitant jet}
  kind: imaging
  incidental: true
  zh: [二尖瓣~(反|返)流]
  en: [mitral~regurgitant, flail (mitral |)leaflet]
aortic_regurgitant_jet:
  name: {zh: 主动脉瓣反流, en: Aortic regurgitant jet}
  kind: imaging
  incidental: true
  zh: [主动脉瓣~(反|返)流]
  en: [aortic~regurgitant]
tricuspid_regurgitant_jet:
  name: {zh: 三尖瓣反流, en: Tricuspid regurgitant jet}
  kind: imaging
  incidental: true
  zh: [三尖瓣~(反|返)流]
  en: [tricuspid~regurgitant]
pericardial_effusion:
  name: {zh: 心包积液, en: Pericardial effusion}
  kind: imaging
  zh: [心包(腔|)~(积液|积血|液性暗区|积水), 烧瓶(样|状|形)(心|)]
  en: [fluid around heart, pericardial fluid, (water bottle|flask shaped|globular) (heart|cardiac), haemopericardium]
  hpo: HP:0001698
diastolic_chamber_collapse:
  name: {zh: 右心舒张期塌陷, en: Diastolic collapse of the right heart}
  kind: imaging
  zh: [右(心|)(室|房)~塌陷, 心脏摆动]
  en: [diastolic collapse, right (ventricular|atrial) collapse, swinging heart]
pericardial_thickening:
  name: {zh: 心包增厚钙化, en: Thickened or calcified pericardium}
  kind: imaging
  zh: [心包~(增厚|钙化), 室间隔(抖动|弹跳)]
  en: [pericardial (thickening|calcification), (thickened|calcified) pericardium, septal bounce]
atrial_mass:
  name: {zh: 心房内团块, en: Atrial mass}
  kind: imaging
  parents: [heart_mass]
  zh: [(左|右)(心|)房(内|)~(团块|占位|肿物), 肿瘤扑落音]
  en: [mass in~atrium, tumour plop]
atrial_shunt:
  name: {zh: 房水平分流, en: Shunt at atrial level}
  kind: imaging
  zh: [房间隔~(回声中断|回声失落|连续性中断|连续中断), 房水平~分流]
  en: [interatrial shunt]
ventricular_shunt:
  name: {zh: 室水平分流, en: Shunt at ventricular level}
  kind: imaging
  zh: [室间隔~(回声中断|回声失落|连续性中断|连续中断), 室水平~分流]
  en: [interventricular shunt]
ductal_shunt:
  name: {zh: 大动脉水平分流, en: Ductal shunt}
  kind: imaging
  zh: [(大动脉|大血管)水平~分流, 降主动脉与~肺动脉~(通道|分流)]
  en: [ductal flow]
overriding_aorta:
  name: {zh: 主动脉骑跨, en: Overriding aorta}
  kind: imaging
  zh: [骑跨(于|率)]
  en: [aortic override]
  hpo: HP:0002623
rib_notching:
  name: {zh: 肋骨下缘切迹, en: Rib notching}
  kind: imaging
  zh: [肋骨(下缘|)切迹, 3字征]
  en: [notching of ribs, figure 3 sign]
intimal_flap:
  name: {zh: 内膜片或真假腔, en: Intimal flap}
  kind: imaging
  zh: [内膜(片|瓣|撕裂|破口), 真假(两|)腔, 假腔, 双腔(征|改变), 主动脉~(破口|双腔|线样低密度)]
  en: [false lumen, dissection flap, intimal tear, double lumen aorta]
abdominal_aorta_dilatation:
  name: {zh: 腹主动脉瘤样扩张, en: Dilated abdominal aorta}
  kind: imaging
  parents: [aorta_dilatation]
  zh: [腹主动脉~(扩张|增宽|膨大)]
  en: [(dilated|aneurysmal) (abdominal|infrarenal) aorta]
periaortic_haematoma:
  name: {zh: 主动脉周围或腹膜后血肿, en: Periaortic or retroperitoneal haematoma}
  kind: imaging
  zh: [(腹膜后|主动脉周围)(巨大|)(血肿|积血)]
  en: [(retroperitoneal|periaortic) (haematoma|haemorrhage)]
leg_artery_stenosis:
  name: {zh: 下肢动脉狭窄闭塞, en: Narrowed or blocked leg artery}
  kind: imaging
  zh: [(下肢|股|股浅|髂|髂外|髂总|腘|胫前|胫后)动脉~(狭窄|闭塞|血流中断)]
  en: [(femoral|iliac|popliteal|tibial) (artery |)(stenosis|occlusion), occlusion of~(femoral|popliteal|iliac) artery]
low_ankle_brachial_index:
  name: {zh: 踝肱指数降低, en: Low ankle-brachial index}
  kind: lab
  zh: [(踝肱指数|踝肱比|ABI)~(降低|下降|<0.9)]
  en: [(reduced|low|decreased|abnormal) (ABI|ABPI|ankle brachial)]
carotid_plaque:
  name: {zh: 颈动脉斑块, en: Carotid plaque}
  kind: imaging
  incidental: true
  zh: [颈(内|总|)动脉~(斑块|粥样硬化|内中膜增厚)]
  en: [carotid~(plaque|atherosclerosis)]
venous_thrombus:
  name: {zh: 深静脉内血栓回声, en: Thrombus in a deep vein}
  kind: imaging
  zh: [(股|腘|髂|肌间|胫后|股浅|股总)静脉~(血栓|低回声|不能压闭|不能压瘪), (管腔|静脉)(不能|不可)(被|)压(闭|瘪|扁)]
  en: [(noncompressible|non compressible|incompressible)~vein, (thrombus|clot)~(femoral|popliteal|iliac) vein]
venous_reflux:
  name: {zh: 下肢静脉反流, en: Venous reflux}
  kind: imaging
  zh: [(隐|股|深)静脉~(反流|返流), Trendelenburg试验, 大隐静脉瓣膜功能试验, 隐股~(瓣膜|反流), 静脉瓣(膜|)关闭不全]
  en: [saphenous~(reflux|incompetence), incompetent (venous |)valves]

# Background
heart_disease:
  name: {zh: 心脏病, en: Heart disease}
  kind: history
  zh: [心脏疾病, 器质性心脏病, 心血管(疾病|病)]
  en: [cardiac (disease|history), heart (problem|condition|trouble), cardiovascular disease]
heart_failure:
  name: {zh: 心力衰竭, en: Heart failure}
  kind: history
  parents: [heart_disease]
  zh: [心衰, 心功能(不全|衰竭)]
  en: [cardiac failure, CHF, CCF, congestive heart failure, weak heart]
  hpo: HP:0001635
myocardial_infarction:
  name: {zh: 心肌梗死, en: Myocardial infarction}
  kind: history
  parents: [coronary_heart_disease]
  zh: [心梗, 心肌梗塞, 急性(心肌梗死|心梗), 陈旧(性|)(前壁|下壁|前间壁|)(心肌梗死|心梗)]
  en: [MI, AMI, heart attack]
  hpo: HP:0001658
coronary_revascularisation:
  name: {zh: 冠脉支架或搭桥术后, en: Coronary stent or bypass}
  kind: history
  parents: [coronary_heart_disease]
  zh: [(冠脉|冠状动脉|心脏)(支架|搭桥|旁路移植), PCI, 搭桥(术|手术)]
  en: [coronary (stent|bypass|angioplasty), CABG, cardiac stent, percutaneous coronary intervention,
    heart (stent|bypass), (triple|double|quadruple) bypass]
arrhythmia:
  name: {zh: 心律失常, en: Arrhythmia}
  kind: history
  zh: [心率失常, 心律紊乱]
  en: [dysrhythmia]
  hpo: HP:0011675
valve_disease:
  name: {zh: 心脏瓣膜病, en: Valvular heart disease}
  kind: history
  parents: [heart_disease]
  zh: [瓣膜(病|性心脏病|病变)]
  en: [valve disease, valvular disease, (leaky|leaking|narrowed|damaged|faulty|abnormal) (heart |)valve,
    (heart |)valve (problem|defect|abnormality)]
bicuspid_aortic_valve:
  name: {zh: 主动脉瓣二叶畸形, en: Bicuspid aortic valve}
  kind: history
  parents: [valve_disease]
  zh: [二叶(式|)主动脉瓣, 主动脉瓣二(叶|瓣)(化|式)]
  en: [bicuspid valve]
  hpo: HP:0001647
prosthetic_valve:
  name: {zh: 人工瓣膜, en: Prosthetic valve}
  kind: history
  parents: [valve_disease]
  zh: [瓣(膜|)置换, 换瓣, (机械|生物)瓣]
  en: [valve replacement, (mechanical|artificial|bioprosthetic|prosthetic)~valve]
congenital_heart_disease:
  name: {zh: 先天性心脏病, en: Congenital heart disease}
  kind: history
  parents: [heart_disease]
  zh: [先心病, 先心]
  en: [congenital heart defect, hole in heart]
pacemaker:
  name: {zh: 起搏器植入后, en: Pacemaker or defibrillator}
  kind: history
  zh: [起搏器, 除颤器植入]
  en: [pacemaker, implantable (cardioverter |)defibrillator, AICD]
sudden_death_in_family:
  name: {zh: 家族猝死史, en: Sudden death in the family}
  kind: history
  zh: [(父亲|母亲|哥哥|弟弟|姐姐|兄|叔叔|家族|亲属|家人)~猝死, 猝死家族史,
    (父|母|舅|姐|妹|弟|哥|姑|姨|叔|伯|祖父|爷爷)~猝死]
  en: [(father|mother|brother|sister|uncle|cousin|relative)~died (suddenly|unexpectedly),
    family history of sudden~death,
    (father|mother|brother|sister|uncle|aunt|cousin)~(dropped dead|died in sleep|sudden death|sudden cardiac death),
    (sudden|unexplained) death~(family|relative|brother|father)]
venous_thromboembolism:
  name: {zh: 静脉血栓栓塞症, en: Venous thromboembolism}
  kind: history
  parents: [previous_thrombosis]
  zh: [静脉血栓(栓塞|)(症|)]
  en: [VTE]
marfan_syndrome:
  name: {zh: 马方综合征, en: Marfan syndrome}
  kind: history
  zh: [马(凡|方|凡氏)(综合征|综合症), 蜘蛛(指|样指)]
  en: [Marfan, Marfan's, marfanoid, arachnodactyly]
lymph_node_dissection:
  name: {zh: 淋巴结清扫术后, en: Previous lymph node clearance}
  kind: history
  zh: [淋巴结清扫, 乳腺癌(改良|)根治术]
  en: [(lymph node|axillary) (dissection|clearance), lymphadenectomy]
venous_cannula:
  name: {zh: 静脉置管或输液, en: Peripheral cannula}
  kind: exposure
  zh: [留置针, 输液(部位|处)]
  en: [IV (cannula|catheter|site)]

# Rhythm, posture and procedures
postural_tachycardia:
  name: {zh: 立位心率明显增快, en: Heart rate surges on standing}
  kind: sign
  parents: [standing_worse]
  zh: [(站立|直立|立位|站起)~心率~(增加|增快|加快), 一站~(心慌|心跳快)]
  en: [(heart rate|pulse)~(rise|increase|jump)~standing, heart~(race|pound)~(stand up|standing|upright),
    orthostatic tachycardia]
neck_pressure_trigger:
  name: {zh: 转头或衣领压迫时晕厥, en: Faint on pressure over the neck}
  parents: [syncope]
  zh: [(衣领|刮胡|剃须|按压颈部|系领带)~(晕厥|晕倒)]
  en: [(faint|syncope|pass out|collapse)~(shaving|tight collar|necktie),
    (shaving|tight collar)~(faint|syncope|pass out)]
epsilon_wave:
  name: {zh: Epsilon波或右室脂肪浸润, en: Epsilon wave or fatty right ventricle}
  kind: imaging
  zh: [Epsilon波, 右(心|)室~脂肪(浸润|替代)]
  en: [epsilon wave, fibrofatty (replacement|infiltration)]
ventricular_wall_bulge:
  name: {zh: 室壁瘤样膨出, en: Bulging ventricular wall}
  kind: imaging
  parents: [regional_wall_motion_abnormality]
  zh: [(心尖|室壁|左室|心缘)~(膨出|矛盾运动|反常搏动), ST段持续抬高]
  en: [dyskinetic~(apex|segment|wall), persistent ST elevation]
systolic_coronary_compression:
  name: {zh: 冠脉收缩期受压, en: Systolic compression of a coronary artery}
  kind: imaging
  zh: [(前降支|冠脉)~收缩期~(狭窄|受压|压缩), 壁冠状动脉, 挤(牛|)奶(现象|效应)]
  en: [milking effect, tunnelled segment]
right_to_left_shunt:
  name: {zh: 右向左分流, en: Right-to-left shunt}
  kind: imaging
  zh: [双向分流, 发泡试验]
  en: [bidirectional shunt, shunt reversal, positive bubble study]
  hpo: HP:0001694
displaced_tricuspid_valve:
  name: {zh: 三尖瓣附着点下移, en: Displaced tricuspid leaflets}
  kind: imaging
  zh: [(隔叶|隔瓣)~下移, 房化右(心|)室]
  en: [atrialised right ventricle, apical displacement~tricuspid]
egg_shaped_heart:
  name: {zh: 蛋形心影, en: Egg-shaped heart}
  kind: imaging
  zh: [蛋(形|型)心, 主动脉(起自|发自)右(心|)室]
  en: [egg on (string|side), aorta~from right ventricle]
recent_arterial_puncture:
  name: {zh: 近期动脉穿刺或介入, en: Recent arterial catheterisation}
  kind: exposure
  zh: [(股|桡|肱)动脉穿刺, (介入|消融)(术|治疗)后, (冠脉|动脉|血管)造影(检查|)后]
  en: [(after|following|recent|underwent)~(cardiac catheterisation|angiography|angiogram|angioplasty),
    femoral (access|puncture)]
recent_cardiac_surgery:
  name: {zh: 近期心脏手术, en: Recent heart surgery}
  kind: exposure
  parents: [recent_surgery]
  zh: [(心脏|心内直视|体外循环)(手术|术)后, 正中开胸]
  en: [sternotomy, (after|following|recent) (open heart|cardiac|heart) surgery]
pulsatile_mass:
  name: {zh: 搏动性肿块, en: Pulsatile mass}
  kind: sign
  parents: [mass]
  zh: [(搏动性|膨胀性搏动)(包块|肿物|的包块|的肿块), (包块|肿块|肿物)~搏动感]
  en: [(pulsatile|pulsating|expansile)~(mass|lump|swelling)]
thrill_over_vessel:
  name: {zh: 局部血管震颤或杂音, en: Thrill or bruit over a limb vessel}
  kind: sign
  zh: [(包块|肿块|腹股沟|局部|穿刺处)~(血管杂音|震颤感), Branham]
  en: [bruit~(groin|mass|lump|scar|femoral), (femoral|continuous) bruit, to and fro flow, yin yang sign]
arm_elevation_symptoms:
  name: {zh: 举臂时手臂麻痛, en: Arm symptoms when the arm is raised}
  zh: [(举臂|抬臂|上举|外展)(时|后)~(麻木|发麻|桡动脉), (Adson|Roos|Wright)(试验|征)]
  en: [(numb|tingling|numbness)~(overhead|arms raised), (Adson|Adson's|Roos|Wright) (test|sign|manoeuvre)]
cervical_rib: {name: {zh: 颈肋, en: Cervical rib}, kind: imaging, zh: [颈(7|七)横突过长], hpo: "HP:0000891"}
arm_vein_thrombus:
  name: {zh: 上肢深静脉内血栓回声, en: Thrombus in an arm vein}
  kind: imaging
  zh: [(腋|锁骨下|肱|贵要)静脉~(血栓|低回声)]
  en: [(thrombus|clot)~(axillary|subclavian|brachial) vein]
blue_toes:
  name: {zh: 蓝趾, en: Blue toes}
  kind: sign
  zh: [(足趾|脚趾)~(青紫|蓝紫|发紫)]
  en: [(purple|violaceous|mottled) toes, toes~(turned blue|purple)]
effort_chest_discomfort:
  name: {zh: 劳力诱发的胸部不适, en: Chest discomfort brought on by effort}
  parents: [chest_discomfort, exertion_worse]
  zh: [(上坡|爬山|骑车|提重物|干活|走快)(时|后|就|了)~(胸闷|胸痛|胸口)]
  en: [chest~(whenever|when|while|on)~(uphill|hurrying|mowing|shovelling|gardening|jogging|briskly),
    (uphill|hurrying|mowing|briskly)~chest (pain|tightness|pressure|discomfort),
    exertional chest (pain|pressure|tightness)]
