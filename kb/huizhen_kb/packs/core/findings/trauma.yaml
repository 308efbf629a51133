# Mechanisms of injury
fall:
  name: {zh: 跌倒, en: Fall}
  kind: exposure
  parents: [injury]
  zh: [摔倒, 跌倒, 滑倒, 绊倒, 摔伤, 跌伤, 摔(了|)一(跤|下), 摔跤, 跌跤, 跌(了|)一跤, 摔到, 摔了, 跌坐, 坐倒, 摔坐,
    倒地受伤, 摔(伤|倒)致, 滑(了|)一(跤|下), 滑跌, (跌|摔)(在|落)地, 被绊]
  en: [fell (down|over|on|onto|off|from|while|at|in|backwards),
    (after|following|had|since|from|sustained|mechanical|ground level|recent) fall, slipped (on|and|in|while),
    trip (over|and fell), tripped on (step|rug|curb|kerb), has fallen, after falling, took tumble,
    (lost|losing) (balance|footing)~fell, (slipped|tripped|stumbled) and (fell|landed), (bad|nasty|heavy) fall,
    fell (yesterday|today|last night|this morning|heavily|awkwardly)]
fall_on_outstretched_hand:
  name: {zh: 跌倒时手撑地, en: Fall on the outstretched hand}
  kind: exposure
  parents: [fall]
  zh: [(手|手掌|手部|腕部|掌心)(先|)(撑地|着地|触地), 手撑(了|)(一下|)地, (用|以)手支撑, 手(一|去)撑]
  en: [outstretched (right |left |)(hand|arm|wrist), FOOSH, hand~break fall,
    (put|stuck|threw) (out hand|hand out|arm out|out arm), landed on (right |left |)(hand|wrist|palm),
    (onto|on to) (right |left |)(palm|outstretched)]
fall_from_height:
  name: {zh: 高处坠落, en: Fall from a height}
  kind: exposure
  parents: [fall]
  zh: [高(处|空)~(坠|跌|摔|掉|跳), 坠落, 高坠, 坠楼, (从|自)~(摔|跌|掉)(下|落), 米高处,
    (梯子|脚手架|楼梯|房顶|屋顶|树)上~(摔|掉|跌), (二|三|四|五|六|2|3|4|5|6)楼~(掉|摔|跳)(下|了下)]
  en: [(fell|fall|jump)~(ladder|roof|scaffold|height|tree|balcony|horse), (fell|fall)~(metres|feet|storey),
    (came|fell) off (scaffolding|ladder|roof), (fell|fallen|jumped) (out of|from)~window,
    (fell|fallen|tumbled) down~flight of stairs, (thrown|bucked) (from|off) horse,
    (fell|fallen) (down|into) (well|shaft|ravine)]
traffic_accident:
  name: {zh: 交通事故, en: Road traffic accident}
  kind: exposure
  parents: [injury]
  zh: [车祸, 交通(事故|意外), 被~车~(撞|碾|轧|刮), (汽车|摩托车|电动车|货车|轿车)~(相撞|撞伤|撞倒), 追尾, 翻车, 撞车,
    骑~车~(摔|跌), 急刹车, 被(电瓶|三轮|机动|小轿|出租)车, (被|让|给)~车~(撞飞|压过|卷)]
  en: [(car|motor vehicle|motorcycle|motorbike|traffic|road|bicycle|bike|automobile) (accident|collision|crash), MVA,
    MVC, RTA, (hit|struck|run over) by (car|truck|vehicle), rear ended, (restrained|unrestrained) (driver|passenger),
    (came|thrown|knocked) off (bike|motorbike|motorcycle|scooter), (car|vehicle) (rolled|overturned|hit),
    head on collision,
    (knocked down|knocked over|run over|run down|mown down|hit) by~(van|car|bus|lorry|truck|motorbike|taxi),
    (crashed|rolled|flipped) (car|van|motorbike)]
dashboard_injury:
  name: {zh: 屈髋屈膝位撞击, en: Dashboard injury}
  kind: exposure
  parents: [traffic_accident]
  zh: [膝~(顶|撞)~(前排|仪表|座椅), 仪表(盘|板)损伤, 膝~(顶|撞)(到|在|于|击)~(前方|前面)]
  en: [dashboard]
crush_injury:
  name: {zh: 砸压伤, en: Crush injury}
  kind: exposure
  parents: [injury]
  zh: [(砸|挤压|压砸|碾压|轧|绞|压)伤, 被~(砸|挤压|压住|掩埋), 重物砸, 塌方, 被门夹,
    (机器|机械|农机|冲床)~(压|绞|夹|挤), 被埋]
  en: [crush injury, (was|been|got) crushed, (trapped|pinned) (under|beneath), dropped~on (foot|toe|hand), slammed~door,
    (fell|dropped|landed) on (right |left |)(foot|toe) from, (finger|hand|thumb)~(caught|trapped|jammed|shut) in,
    hit~with hammer]
twisting_injury:
  name: {zh: 扭伤, en: Twisting injury}
  kind: exposure
  parents: [injury]
  zh: [扭伤, 扭(了|到|着), 扭转(暴力|伤), 急停(转身|变向)]
  en: [twisting injury, wrenched, changing direction,
    twisted (right |left |)(knee|back|wrist|leg|hip|neck|it|awkwardly), pivoting, knee twisted,
    twisting (movement|motion|fall), landed awkwardly, foot (was |)planted]
ankle_inversion:
  name: {zh: 崴脚, en: Rolled ankle}
  kind: exposure
  parents: [twisting_injury, ankle_injury]
  zh: [崴(了|伤|到|)(左|右|)脚, 脚崴, 崴(了|伤), (踝|足|脚)~扭伤, 扭伤~(踝|足|脚), 内翻(位|)(损伤|扭伤|受伤), 踩空]
  en: [inversion injury, went over on ankle, (rolled|twisted|turned|inverted) (right |left |)ankle,
    (rolled|twisted|inverted) (right |left |)foot, ankle (rolled|turned in|went over), missed step]
sports_injury:
  name: {zh: 运动中受伤, en: Hurt during sport}
  kind: exposure
  zh: [(打|踢)(篮球|足球|羽毛球|排球|球)(时|中|后), 滑雪(时|), 运动(损伤|伤), (比赛|训练)(时|中), (踢|打)球~(伤|扭),
    滑(冰|板|雪)(时|摔)]
  en: [(playing|during) (football|soccer|basketball|rugby|badminton|squash|volleyball|netball|hockey), skiing, tackled,
    sports injury, (football|soccer|basketball) (game|match|practice),
    (during|in) (squash|tennis|rugby|netball|badminton|hockey) (game|match), (skateboarding|snowboarding|trampoline)]
direct_blow:
  name: {zh: 直接打击, en: Direct blow}
  kind: exposure
  parents: [injury]
  zh: [被(人|他人)~(打|踢|殴), 殴打, (棍棒|钝器|拳头)(打|击), 磕(到|伤|了|碰), 撞到]
  en: [direct blow, punched, assaulted, beaten up, blunt (trauma|injury|force)]
fall_on_knee:
  name: {zh: 膝部跪地, en: Fall on to the knee}
  kind: exposure
  parents: [knee_injury]
  zh: [跪(地|倒), 膝(部|盖|关节|)(先|)着地]
  en: [(fell|fall|landed)~(on|onto) (right |left |)knee]
sharp_injury:
  name: {zh: 锐器伤, en: Cut by something sharp}
  kind: exposure
  parents: [wound]
  zh: [(玻璃|电锯|切割机|锐器|铁片|铁皮|角磨机)~(割|切|划|砍|锯), (割|切|砍|锯|划)(伤|破), 刀伤, 切菜(时|), 割(到|了)手,
    (刀|玻璃)(片|)(扎|刺), 刀割伤, 被刀~割]
  en: [cut~(knife|glass|saw|blade), cut (right |left |)(finger|hand|thumb|arm|leg|foot), deep cut,
    sliced (finger|hand|thumb|open), slashed, (knife|blade) slipped]
puncture_wound:
  name: {zh: 刺伤, en: Prick or stab}
  kind: exposure
  parents: [wound]
  zh: [(钉|木刺|鱼刺|竹签|竹刺|铁丝)~(扎|刺)(伤|破|入), (扎|刺)(伤|破), 踩到(铁|)钉]
  en: [stepped on~nail, rusty nail, splinter, pricked, thorn]
abrasion:
  name: {zh: 皮肤擦伤, en: Abrasion}
  kind: sign
  parents: [injury]
  zh: [擦伤, 擦破, 破皮, 擦挫伤, 蹭破, 皮肤破损, 抓破, (蹭|磕|碰)(掉|破)(了|)皮]
  en: [graze, scraped (knee|elbow|leg|arm|shin), break in skin,
    (scraped|nicked|grazed|scratched) (right |left |)(shin|it|hand|foot), (small|minor|tiny) (cut|scrape|scratch)]
heavy_lifting:
  name: {zh: 搬抬重物, en: Heavy lifting}
  kind: exposure
  zh: [(搬|抬|提|扛|搬运|搬抬)~重物, 搬(东西|家|箱子), 重体力活, 弯腰(搬|抬|提),
    (搬|抬|扛)(了|)~(花盆|水桶|沙发|家具|大米|货物|行李)]
  en: [(lift|carry|moving)~(heavy|boxes|furniture|weights), weightlifting, manual (labour|labourer),
    (lifting|moving|carrying|shifting)~(sofa|couch|fridge|suitcase|box|wardrobe), deadlift, shovelling]
overuse:
  name: {zh: 反复劳损或过度使用, en: Overuse}
  kind: exposure
  zh: [(反复|长期|频繁|过度)~(用手|手工|弯腰|拧|抱孩子|抱小孩|使用鼠标), 手工(劳动|操作), 家务(劳动|活), 过度使用,
    运动量(增加|过大), 长跑, 长途行军, (经常|总|天天|整天)(抱孩子|抱娃|用鼠标|打字|织毛衣)]
  en: [repetitive (use|strain|motion|work|activity|wrist|hand|lifting), typing (all day|on keyboard), typist,
    assembly line, long distance runner, increased~(training|mileage), carpenter, plays tennis, tennis player,
    (painting|decorating) (ceiling|house), (training for|ran) marathon, (started|took up) (running|jogging),
    (lifting|carrying) (baby|newborn), knitting]
desk_work:
  name: {zh: 长期伏案低头, en: Desk work}
  kind: history
  zh: [伏案, 长(期|时间)低头, 长(期|时间)~玩手机, 低头(工作|看手机)]
  en: [desk job, (hours|all day)~desk, poor posture, office worker]
  incidental: true
arm_traction:
  name: {zh: 上肢被牵拉, en: Arm pulled}
  kind: exposure
  parents: [injury]
  zh: [(牵拉|拉拽|提拉|猛拉|拽)~(手|臂|上肢|胳膊), (手|臂|上肢|胳膊)~(牵拉|拉拽|提拉|卷入),
    (拉|提|拎|扯)(了|着)(一下|)~(手|胳膊), 穿(脱|)衣(服|)时~(拉|哭)]
  en: [(pulled|yanked|swung|lifted)~by (arm|hand|wrist), (pulled|yanked) (right |left |)arm, traction injury,
    (tugged|jerked|grabbed)~(arm|wrist|hand)~(cried|crying), swinging~by (arms|hands)]
minor_trauma:
  name: {zh: 轻微外力, en: Trivial trauma}
  kind: exposure
  parents: [injury]
  zh: [轻微(外伤|外力|暴力|碰撞)]
  en: [(minor|minimal|trivial|low energy) (trauma|injury)]
old_limb_injury:
  name: {zh: 既往骨关节外伤, en: Earlier bone or joint injury}
  kind: history
  zh: [陈旧性(骨折|损伤), 骨折(术后|内固定术|病史|史), 内固定术后]
  en: [(old|previous|prior) fracture, internal fixation, ORIF]
  incidental: true
joint_prosthesis:
  name: {zh: 人工关节, en: Joint prosthesis}
  kind: history
  zh: [(关节|全髋|全膝|股骨头)置换]
  en: [(joint|hip|knee) (replacement|arthroplasty|prosthesis), prosthetic (joint|hip|knee)]
  incidental: true
pop_at_injury:
  name: {zh: 受伤时有断裂声, en: Pop or snap at the time}
  zh: [(听到|闻及|听见|感到)~(啪|砰|嘭|咔嚓|响声|断裂声), 断裂感, 被(人|)踢了一脚, 棒击感, (啪|嘣|嘭)的一声]
  en: [(heard|felt|audible|loud)~(pop|snap|crack), popping (sound|sensation), (as if|like)~kicked,
    (thought|felt)~(someone|somebody)~(kicked|hit|shot), something (snap|pop)]

# Signs of fracture, dislocation and tendon injury
cannot_bear_weight:
  name: {zh: 不能站立负重, en: Cannot bear weight}
  zh: [(不能|无法|不敢|难以)(站立|负重|着地|站起|下地|踩地), 站立(不能|困难), 站不起来,
    (站立|负重)(及|、|)行走(不能|受限), 不能站立(及|和|、|)行走, (不肯|不愿|拒绝)(走路|行走|站立|下地),
    (脚|足)不(能|敢)(沾|落|踩)地, 不能(自行|)(爬起|起身)]
  en: [non weight bearing,
    (cannot|can't|unable to|inability to|refuses to|could not|couldn't|will not|won't|difficulty) (bear weight|weight bear|bearing weight|put weight|put any weight|take weight|walk on it|stand on it),
    (could not|couldn't|unable to) get up, (refuses|refusing) to (walk|stand)]
  en_normal: [able to bear weight]
limp:
  name: {zh: 跛行, en: Limp}
  zh: [跛行, 一瘸一拐, 瘸, 跛脚, 走路(有点|)(拐|跛), (减|避)痛步态]
  en: [limping, (with|has|painless|painful) limp, antalgic, hobble]
bony_crepitus:
  name: {zh: 骨擦感或反常活动, en: Bony crepitus or abnormal mobility}
  kind: sign
  zh: [骨擦(感|音), 骨摩擦(感|音), (反常|异常|假关节)活动, (触|扪)及~(骨折端|断端)]
  en: [(bony|bone) crepitus, abnormal mobility, palpable step off]
axial_percussion_pain:
  name: {zh: 纵向叩击痛, en: Pain on axial loading}
  kind: sign
  parents: [percussion_pain]
  zh: [(纵向|轴向|纵轴|轴心)(叩击痛|叩痛|挤压痛|叩击)]
  en: [pain~axial (loading|compression), heel (strike|percussion) pain]
limb_shortening:
  name: {zh: 肢体短缩, en: Shortened limb}
  kind: sign
  zh: [短缩, (肢|腿)~(缩短|变短), (下肢|双腿)不等长, 长短腿]
  en: [(leg|limb|extremity)~(shortened|shorter), shortened~(leg|limb|extremity),
    (leg|limb) (shortening|length discrepancy)]
  hpo: HP:0009815
leg_external_rotation:
  name: {zh: 下肢外旋畸形, en: Leg lies externally rotated}
  kind: sign
  parents: [leg_deformity]
  zh: [外旋(位|)畸形, (下肢|患肢|足)~外旋, (短缩|缩短)(、|)外旋, 外旋(、|)(短缩|缩短), 脚(尖|)(向|往)外(撇|翻|倒)]
  en: [externally rotated, (foot|leg) (is |was |)(turned|rolled|pointing|rotated) (out|outward|outwards)]
external_rotation_moderate:
  name: {zh: 外旋45至60度, en: External rotation of 45 to 60 degrees}
  kind: sign
  parents: [leg_external_rotation]
  zh: [外旋(畸形|)(约|)(45|50|60)]
  en: [externally rotated~(45|60) degrees]
external_rotation_marked:
  name: {zh: 外旋近90度, en: External rotation near 90 degrees}
  kind: sign
  parents: [leg_external_rotation]
  zh: [外旋(畸形|)(约|达|近|接近|)(80|85|90)]
  en: [externally rotated~90 degrees, markedly externally rotated]
leg_adducted_internally_rotated:
  name: {zh: 髋屈曲内收内旋畸形, en: Hip held adducted and internally rotated}
  kind: sign
  parents: [hip_deformity]
  zh: [内收(、|)内旋(位|)畸形, 屈曲(、|)内收(、|)内旋, 粘膝征]
  en: [adducted~internally rotated, internally rotated~adducted]
trochanter_tenderness:
  name: {zh: 大转子压痛, en: Trochanteric tenderness}
  kind: sign
  parents: [hip_tenderness]
  zh: [(大转子|大粗隆|转子间|粗隆间|粗隆部|转子部)~(压痛|叩痛|叩击痛|肿胀)]
  en: [tender~trochanter, trochanteric tenderness]
angulation:
  name: {zh: 成角畸形, en: Angulation}
  kind: sign
  parents: [deformity]
  zh: [成角]
  en: [angulated, (bent|lying) at (odd|abnormal|unnatural) angle, (visibly|obviously) (bent|crooked)]
exposed_bone:
  name: {zh: 骨外露, en: Bone in the wound}
  kind: sign
  parents: [wound]
  zh: [(骨|骨质|骨折端|断端|骨端)外露, 开放性~骨折, 骨头(外露|露出), 骨头~(戳出|穿出|露在外|露出来|支出来)]
  en: [(open|compound) fracture, bone~(protruding|exposed|sticking out), bone~(poking|coming) (out|through),
    can see bone]
dinner_fork_deformity:
  name: {zh: 银叉或枪刺样畸形, en: Dinner-fork deformity}
  kind: sign
  parents: [wrist_deformity]
  zh: [(银叉|餐叉|枪刺|刺刀)(样|状|), 垂直尺试验阳性]
  en: [dinner fork, bayonet deformity]
snuffbox_tenderness:
  name: {zh: 鼻烟窝压痛, en: Snuffbox tenderness}
  kind: sign
  parents: [wrist_tenderness]
  zh: [鼻(烟|咽)(窝|壶)]
  en: [snuffbox, snuff box, scaphoid tenderness, tender~base of thumb]
square_shoulder:
  name: {zh: 方肩畸形, en: Squared-off shoulder}
  kind: sign
  parents: [shoulder_deformity]
  zh: [方肩, (肩峰下|关节盂|肩胛盂)~空虚, 肩(部|膀)~(塌|变平)]
  en: [squared off, square shoulder, loss of~(deltoid|shoulder) contour, prominent acromion, empty glenoid,
    shoulder~(looks|looked|appears) (square|flat|flattened)]
  hpo: HP:6000464
dugas_sign:
  name: {zh: 搭肩试验阳性, en: Dugas sign}
  kind: sign
  zh: [dugas(征|试验|), 杜加(斯|)(征|试验), 搭肩试验]
  en: [cannot touch opposite shoulder]
elastic_fixation:
  name: {zh: 弹性固定, en: Joint fixed and springy}
  kind: sign
  parents: [restriction]
  zh: [弹性固定, 关节(窝|)空虚]
  en: [springy (fixation|resistance), out of (socket|joint)]
supports_arm:
  name: {zh: 健手托住患肢, en: Supports the arm with the other hand}
  kind: sign
  zh: [(健|左|右)(侧|)手~托, 托(住|着|扶)~(肘|前臂|患肢)]
  en: [(holding|supporting|cradling)~arm~(other|opposite) hand, cradling arm]
piano_key_sign:
  name: {zh: 琴键征, en: Piano-key sign}
  kind: sign
  parents: [shoulder_deformity]
  zh: [琴键(征|样|感), 锁骨(远端|外端|外侧端)~(上翘|翘起|隆起|高起|上移)]
  en: [piano key, (prominent|elevated|high riding) (distal|lateral) clavicle]
acromioclavicular_tenderness:
  name: {zh: 肩锁关节压痛, en: Acromioclavicular tenderness}
  kind: sign
  parents: [shoulder_tenderness]
  zh: [肩锁关节~(压痛|肿胀|间隙增宽)]
  en: [tender~(acromioclavicular|AC joint), (acromioclavicular|AC joint)~tenderness]
elbow_triangle_disrupted:
  name: {zh: 肘后三角关系异常, en: Elbow triangle disrupted}
  kind: sign
  parents: [elbow_deformity]
  zh: [肘后三(角|点)~(异常|改变|失常|紊乱|消失|破坏), 鹰嘴~后(突|凸)]
  en: [olecranon~prominent posteriorly, prominent olecranon]
  zh_normal: [肘后三(角|点)~(正常|存在)]
radial_head_tenderness:
  name: {zh: 桡骨头压痛, en: Radial head tenderness}
  kind: sign
  parents: [elbow_tenderness]
  zh: [桡骨(小|)头~压痛]
  en: [tender~radial head]
forearm_rotation_limited:
  name: {zh: 前臂旋转受限, en: Painful or limited forearm rotation}
  kind: sign
  parents: [forearm_restriction]
  zh: [前臂旋转~(受限|障碍|痛), 旋(前|后)~受限]
  en: [(pain|limited)~(supination|pronation)]
refuses_to_use_arm:
  name: {zh: 患儿不肯用手, en: Child will not use the arm}
  parents: [arm_restriction]
  zh: [(不肯|不愿|拒绝)~(抬|取物|持物|拿东西|上举|用手), (胳膊|手臂)~(耷拉|垂着), 不让(碰|动)(胳膊|手臂|手)]
  en: [(refuses to|will not|won't|not) (use|using|move|moving) (right |left |)arm, arm~(held|holds)~pronated,
    arm (hanging|dangling) (limp|limply|by side), stopped using~arm]
palpable_gap:
  name: {zh: 可触及凹陷或裂隙, en: Palpable gap}
  kind: sign
  zh: [(触及|扪及|摸到)~(凹陷|裂隙|空虚|分离)]
  en: [palpable (gap|defect), gap~tendon]
thompson_sign:
  name: {zh: 腓肠肌挤压试验阳性, en: Positive calf-squeeze test}
  kind: sign
  zh: [thompson(征|试验|), 汤普森(征|试验), 捏小腿(三头肌|)试验, 提踵(无力|不能|试验|困难), (不能|无法)(提踵|踮脚),
    跖屈(无力|力量减弱), (踮|垫)不(起|了)(脚|来)]
  en: [simmonds, calf squeeze, (cannot|unable to)~tiptoe, weak plantar flexion,
    (cannot|can't|unable to) (push off|stand on toes|rise on toes), squeezing calf]
achilles_pain:
  name: {zh: 跟腱处疼痛, en: Pain over the Achilles tendon}
  parents: [heel_pain]
  zh: [跟腱~(痛|疼|增粗|肿胀), 足跟(后|上)(方|部|)~(痛|疼)]
  en: [achilles~(pain|tender|thickened), (pain|tender)~achilles, (pain|sore)~back of (heel|ankle), posterior heel pain]
cannot_extend_knee:
  name: {zh: 不能主动伸膝, en: Cannot straighten the knee actively}
  kind: sign
  parents: [knee_restriction]
  zh: [(不能|无法)(主动|)伸膝, 伸膝(无力|不能|障碍|功能障碍|受限)]
  en: [(cannot|unable to|inability to)~extend~knee, extensor lag]
finger_tendon_loss:
  name: {zh: 手指不能主动屈伸, en: Finger cannot be flexed or extended}
  kind: sign
  parents: [finger_restriction]
  zh: [指~(不能|无法)(主动|)(屈曲|伸直|背伸|屈伸), (屈|伸)指(不能|障碍|受限|功能障碍), 锤状指, 肌腱(断端|外露)]
  en: [(cannot|unable to) (flex|extend)~(finger|thumb|DIP), mallet finger, tendon~(visible|exposed)]
pelvic_compression_sign:
  name: {zh: 骨盆挤压分离试验阳性, en: Pain on pelvic compression}
  kind: sign
  zh: [骨盆(挤压|分离)(、|及|与|和|)(挤压|分离|)(试验|征), (耻骨|髂骨|耻骨联合|髂嵴)(处|部|区|)压痛]
  en: [(unstable|tender) pelvis, pelvic (instability|compression), pain~compression of pelvis]
anterior_drawer_sign:
  name: {zh: 前抽屉或Lachman试验阳性, en: Positive anterior drawer or Lachman test}
  kind: sign
  zh: [(前|)抽屉(试验|实验|征), lachman(试验|征|), 拉赫曼试验, 轴移试验]
  en: [anterior drawer, pivot shift, anterior~translation of tibia]
posterior_drawer_sign:
  name: {zh: 后抽屉试验阳性, en: Positive posterior drawer test}
  kind: sign
  zh: [后抽屉(试验|实验|征), 胫骨后沉]
  en: [posterior drawer, posterior sag]
collateral_stress_sign:
  name: {zh: 侧方应力试验阳性, en: Positive varus or valgus stress test}
  kind: sign
  zh: [(侧方|内翻|外翻|侧向)(应力|挤压|加压)(试验|实验), 侧(搬|扳)试验]
  en: [(valgus|varus) (stress|laxity)]
mcmurray_sign:
  name: {zh: 回旋挤压试验阳性, en: Positive McMurray test}
  kind: sign
  zh: [mcmurray(征|试验|), 麦氏(征|试验), (回旋|旋转)挤压试验, 半月板(研磨|挤压)试验, apley(征|试验|)]
  en: [thessaly]
joint_line_tenderness:
  name: {zh: 膝关节间隙压痛, en: Joint-line tenderness}
  kind: sign
  parents: [knee_tenderness]
  zh: [(关节|内侧|外侧)间隙~压痛]
  en: [tender~joint line, joint line~(tender|pain)]
knee_locking:
  name: {zh: 膝关节交锁, en: Locking of the knee}
  zh: [交锁, 绞锁, 膝~卡(住|顿|压感), (卡住|别住)~(伸不直|不能伸直), 解锁]
  en: [knee~(lock|catch), (joint|with|reports|and|or|occasional) locking, locked knee, catching sensation,
    knee~(stuck|jams)]
knee_giving_way:
  name: {zh: 膝关节不稳, en: Knee gives way}
  zh: [打软(腿|), 膝~(不稳|错动感), 关节不稳, 膝(盖|)~(发软|打软|晃|使不上劲)]
  en: [(gives|giving|gave) way, knee~(buckle|unstable|instability|gives out), knee~(wobbly|collapse)]
joint_clicking:
  name: {zh: 关节弹响, en: Clicking joint}
  zh: [弹响, 关节~(响声|作响)]
  en: [knee~click, (joint|knee|hip|shoulder)~click]
patellar_apprehension:
  name: {zh: 髌骨外移或恐惧试验阳性, en: Patellar apprehension}
  kind: sign
  zh: [髌骨~(恐惧|外移|外推|向外), 恐惧试验]
  en: [kneecap~(slipped|popped|moved), patella~displaced laterally]
ankle_ligament_tenderness:
  name: {zh: 外踝前下方压痛, en: Tender lateral ankle ligaments}
  kind: sign
  parents: [ankle_tenderness]
  zh: [(外踝前下|外踝下|距腓前韧带)~(压痛|肿)]
  en: [tender~(talofibular|ATFL), tender~(anterior|below|inferior)~lateral malleolus]
passive_stretch_pain:
  name: {zh: 被动牵拉痛, en: Pain on passive stretch}
  kind: sign
  zh: [被动(牵拉|牵伸|伸指|伸趾|背伸|屈伸)~(痛|疼), 被动牵拉试验, (牵拉|扳|背伸)(足趾|脚趾|手指)~(剧痛|痛)]
  en: [pain~passive (stretch|extension|dorsiflexion|flexion),
    (pain|screams|agony|worse)~(toes|fingers)~(moved|stretched|extended|pulled),
    (moving|stretching|extending) (toes|fingers)~(pain|agony)]
tense_compartment:
  name: {zh: 肢体肿胀张力高, en: Tense compartment}
  kind: sign
  parents: [limb_swelling]
  zh: [(皮肤|软组织|小腿|前臂|局部)张力~(高|大), 张力性水(疱|泡), (筋膜室|间室)(内|)压~(高|大),
    (小腿|前臂)~(硬如|坚硬|发硬|绷紧)]
  en: [tense~(compartment|calf|forearm|leg), compartment~(tense|firm), compartment pressure,
    (calf|forearm|shin|leg)~(tense|rock hard|woody|wooden), (calf|forearm)~(tight|hard) and swollen]
tight_cast:
  name: {zh: 石膏或夹板固定, en: In a cast or splint}
  kind: exposure
  zh: [(石膏|夹板)(外|托|)固定, 包扎过紧, 打(了|)石膏]
  en: [(in|plaster|tight|leg|arm) cast, cast~(applied|placed), (plaster|cast|splint) (was |)(put on|fitted), in plaster,
    tight (bandage|dressing|splint)]
wrist_drop:
  name: {zh: 垂腕, en: Wrist drop}
  kind: sign
  parents: [hand_weakness]
  zh: [垂腕, 腕下垂, 垂指, (不能|无法)(伸腕|抬腕), (伸腕|腕背伸|腕关节背伸|伸拇)~(不能|无力|障碍), 手腕~(抬不起|耷拉)]
  en: [(cannot|unable to|weak)~(extend wrist|wrist extension),
    (cannot|can't|unable to) (lift|raise|cock) (right |left |)wrist, (wrist|hand) (hangs|droops|flops)]
  hpo: HP:0031189
first_web_numbness:
  name: {zh: 虎口区麻木, en: Numb first web space}
  kind: sign
  parents: [hand_numbness]
  zh: [(虎口|手背桡侧)~(麻|感觉)]
  en: [(numb|numbness|sensation)~(first dorsal web|first web|dorsum of hand)]
claw_hand:
  name: {zh: 爪形手, en: Claw hand}
  kind: sign
  parents: [hand_deformity]
  zh: [爪(形|状|型)(手|畸形|指)]
  en: [clawing, ulnar claw]
ulnar_numbness:
  name: {zh: 环小指麻木, en: Numb ring and little fingers}
  parents: [finger_numbness]
  zh: [(小指|环小指|手尺侧|尺侧一个半)~(麻|感觉), (小拇指|无名指)~麻]
  en: [(numb|numbness|tingling|sensation|paraesthesia)~(little|fifth|pinky|5th) (finger|digit),
    (little|pinky) finger~(numb|tingling), ring and (little|small) fingers,
    (fourth and fifth|4th and 5th) (fingers|digits)]
froment_sign:
  name: {zh: 夹纸试验阳性, en: Froment sign or weak interossei}
  kind: sign
  parents: [hand_weakness]
  zh: [夹纸(试验|无力), froment(征|试验|), (分指|并指|手指内收)~(无力|不能|障碍)]
  en: [weak~finger (abduction|adduction)]
interosseous_wasting:
  name: {zh: 骨间肌萎缩, en: Interosseous wasting}
  kind: sign
  parents: [hand_wasting]
  zh: [(骨间肌|小鱼际|手内在肌)~萎缩]
  en: [(interosseous|interossei|hypothenar)~(wasting|atrophy), (wasting|atrophy)~(interossei|interosseous|hypothenar)]
flail_arm:
  name: {zh: 整个上肢瘫痪, en: Flail arm}
  kind: sign
  parents: [arm_weakness]
  zh: [(肩|上肢)~不能~屈肘, 屈肘(不能|无力), 上肢(弛缓性|完全)(瘫|麻痹)]
  en: [waiter's tip, arm~hangs~(limp|side)]
dorsal_foot_numbness:
  name: {zh: 小腿外侧及足背麻木, en: Numb outer shin and top of foot}
  parents: [leg_numbness]
  zh: [(小腿外侧|小腿前外侧|足背)~(麻|感觉)]
  en: [(numb|numbness|sensation)~(dorsum of foot|top of foot|lateral leg|lateral calf)]

# Imaging of injury
displaced_fracture:
  name: {zh: 骨折移位, en: Displaced fracture}
  kind: imaging
  parents: [fracture]
  zh: [(断端|骨折端|骨折块|远端|远折端)~(移位|错位|分离|嵌插), 对位对线(差|不良|欠佳), 粉碎性, 碎骨(片|块)]
  en: [comminuted, displaced~fracture, fracture~(displaced|displacement)]
  hpo: HP:4000053
pathological_fracture:
  name: {zh: 病理性骨折, en: Pathological fracture}
  kind: imaging
  parents: [fracture]
  zh: [病理骨折, 脆性骨折]
  en: [(pathologic|fragility|insufficiency) fracture]
vertebral_wedging:
  name: {zh: 椎体楔形变, en: Vertebral wedging}
  kind: imaging
  zh: [楔形(变|改变|样变|压缩), 椎体~(变扁|压缩|塌陷|高度降低|高度丢失)]
  en: [vertebral (body |)(collapse|height loss), anterior wedging, wedge deformity, loss of vertebral height]
  hpo: HP:0008422
retropulsed_fragment:
  name: {zh: 椎体爆裂骨块突入椎管, en: Burst vertebra}
  kind: imaging
  parents: [back_fracture]
  zh: [爆裂(性|), 骨(折|)块~椎管]
  en: [burst fracture, retropulsion, retropulsed]
joint_dislocated:
  name: {zh: 关节脱位, en: Joint dislocation}
  kind: imaging
  zh: [脱位, 脱臼, 关节对(应|合)关系(失常|异常|消失)]
  en: [dislocated, dislocation, subluxation]
  hpo: HP:0001373
fat_pad_sign:
  name: {zh: 肘脂肪垫征, en: Elbow fat-pad sign}
  kind: imaging
  parents: [elbow_effusion]
  zh: [脂肪垫征, 八字征, 帆(船|)征]
  en: [(posterior|anterior) fat pad, sail sign]
bohler_angle_reduced:
  name: {zh: 跟骨结节关节角变小, en: Flattened Böhler angle}
  kind: imaging
  zh: [(bohler|böhler)(角|), 跟骨结节(关节|)角, 足弓(塌陷|变平), 足跟(增宽|变宽)]
  en: [widened heel]
bone_marrow_oedema:
  name: {zh: 骨髓水肿, en: Bone marrow oedema}
  kind: imaging
  zh: [骨挫伤]
  en: [bone (bruise|contusion|oedema), marrow oedema]
  hpo: HP:6000917

# Burns, cold and bites
thermal_exposure:
  name: {zh: 热力或化学物接触, en: Contact with heat or a caustic}
  kind: exposure
  zh: [(开水|热水|热油|沸水|热汤|蒸汽|热液|火焰|硫酸|铁水)~(烫|烧|溅|泼|灼), 被(火|)(烧|烫), 烫(到|了|着), 着火, 爆燃,
    (暖水袋|热水袋|炉子|排气管|热锅|电熨斗|火盆)~(烫|烧), (开水|热油|热汤|滚水)(锅|壶|瓶|)~(翻|浇|洒|倒在)]
  en: [(boiling|hot) (water|oil|coffee|tea|soup)~(spill|splash), (spill|spilt|splash)~(boiling|hot), caught fire,
    hot stove, (kettle|saucepan|hot drink|hot tea|hot coffee)~(over|onto|spill), touched (hot|iron|stove|oven),
    burnt (hand|arm|finger|leg), (caught|set) (alight|on fire), (badly|severely) (burned|burnt|scalded),
    went up in flames]
burn_wound:
  name: {zh: 烧伤创面, en: Burn surface}
  kind: sign
  parents: [wound]
  zh: [红白相间, (创面|创基|基底)~(红润|潮红|苍白|蜡白), 腐皮, 焦痂样创面, 皮革样创面, 炭化, 树枝状(栓塞|)血管]
  en: [(partial|full) thickness burn, charred, singed (hair|nasal hair), TBSA]
freezing_exposure:
  name: {zh: 严寒暴露, en: Exposure to freezing cold}
  kind: exposure
  zh: [(严寒|冰雪|雪地|零下)~(暴露|行走|作业|停留), 受冻, 冻(了|僵)]
  en: [freezing (cold|temperature|weather), (subzero|sub zero), (stranded|hours)~snow]
mammal_bite_exposure:
  name: {zh: 被犬猫咬抓, en: Bitten or scratched by a dog or cat}
  kind: exposure
  zh: [被~(狗|犬|猫|鼠)~(咬|抓), (狗|猫)(咬|抓|挠)(了|破)]
  en: [(bitten|bit|scratched) by~(dog|cat|rat|bat|monkey), (dog|cat)~bit, (dog|cat|puppy)~(nipped|bitten|attacked)]
fang_marks:
  name: {zh: 蛇牙痕, en: Fang marks}
  kind: sign
  parents: [wound]
  zh: [牙痕, 咬痕, 毒牙]
  en: [two puncture (marks|wounds), bite marks]
insect_exposure:
  name: {zh: 被蚊虫叮咬或蜂蜇, en: Bitten or stung by an insect}
  kind: exposure
  zh: [被~(蚊|虫|蜂|蚂蚁|蜈蚣|蝎)~(叮|咬|蜇|蛰), (虫子|蜜蜂|马蜂)(咬|叮|蜇|蛰)]
  en: [(stung|bitten) by~(bee|wasp|hornet|insect|ant|bug|spider|mosquito), (bee|wasp|hornet) stung,
    (mosquito|midge) bites on]

# Further mechanisms and wounds
prolonged_compression:
  name: {zh: 肢体长时间受压, en: Prolonged crushing of a limb}
  kind: exposure
  parents: [crush_injury]
  zh: [(压|埋|困)~小时~(救出|解救), 废墟, 长时间(受压|挤压)]
  en: [rubble, (trapped|pinned|buried) (under|beneath)~hours]
electrical_contact:
  name: {zh: 接触电流, en: Contact with electric current}
  kind: exposure
  parents: [injury]
  zh: [被电(击|打|到|了), (不慎|意外)触电, (接触|触碰|碰到)~(高压|电线|电源), 雷击]
  en: [(got|received|sustained|after) electric shock, live wire, struck by lightning, high voltage,
    live (cable|socket|terminal|rail), power line, electrocuted]
entry_exit_burns:
  name: {zh: 电流入口及出口, en: Entry and exit burns}
  kind: sign
  parents: [burn_wound]
  zh: [(入口|出口)~(炭化|焦|创面), 电流斑]
  en: [entry and exit (wound|burn|mark)]
severed_digit:
  name: {zh: 指体离断, en: Severed digit}
  kind: sign
  parents: [finger_wound]
  zh: [指~(离断|缺损|断离|切断), 仅~皮(肤|蒂)相连,
    (手指|指头|脚趾|拇指)~(切掉|锯掉|绞掉|剁掉|轧掉|切断|锯断|砍断|掉了一截)]
  en: [(cut|sliced|chopped|sawed) off~(finger|thumb|fingertip), (finger|thumb|fingertip)~(severed|cut off),
    (finger|thumb|toe|fingertip)~(clean off|chopped off|sliced off|torn off|hanging off|ripped off),
    (cut|chopped|sliced|sawed) (finger|thumb|toe) off]
retained_fragment:
  name: {zh: 软组织内异物, en: Fragment in the tissues}
  kind: sign
  zh: [(皮下|软组织|伤口)(内|)~异物, (刺|针|玻璃渣|铁屑)~(断在|留在|残留)]
  en: [(glass|splinter|needle|thorn)~(stuck|embedded|broke off|still in)]
coccyx_pain:
  name: {zh: 尾骨痛, en: Tailbone pain}
  parents: [buttock_pain]
  zh: [(尾骨|骶尾部|尾椎|尾巴骨)~(痛|疼)]
  en: [(tailbone|coccyx|coccygeal)~(pain|tender|sore|hurts), pain~(tailbone|coccyx)]
popeye_deformity:
  name: {zh: 肱二头肌肌腹隆起, en: Bunched biceps}
  kind: sign
  parents: [upper_arm_deformity]
  zh: [大力水手, 肱二头肌~(隆起|下移|回缩)]
  en: [popeye, biceps~(bunched|retracted), hook test]
