# Spine
sciatica: {name: {zh: 坐骨神经痛, en: Sciatica}, parents: [leg_radiation, leg_pain], zh: [腰腿(痛|疼), (下肢|腿)(部|)放射(性|)(痛|疼痛), (放射|放散|窜|串)(至|到)~(小腿|足背|足底|足跟|脚), 沿~大腿后(侧|外侧)], en: [sciatic pain, (radiate|shoot|goes|run|travel)~down~(leg|thigh), (radiate|shoot)~(calf|foot|below knee), radicular leg pain]}
straight_leg_raise: {name: {zh: 直腿抬高试验阳性, en: Positive straight-leg raise}, kind: sign, zh: [直腿抬高(试验|实验|), 加强(试验|实验), lasegue(征|), 拉塞格征, 股神经牵拉试验], en: [straight leg (raise|raising), SLR, femoral stretch]}
toe_extension_weakness: {name: {zh: 踇背伸肌力减弱, en: Weak big-toe extension}, kind: sign, parents: [foot_weakness], zh: [(踇|拇|趾)(趾|长|)(背伸|伸肌)~(减弱|下降|无力|4级|3级|IV级)], en: [weak~(extensor hallucis|great toe extension|big toe dorsiflexion|EHL)]}
ankle_jerk_reduced: {name: {zh: 跟腱反射减弱, en: Weak ankle jerk}, kind: sign, parents: [hyporeflexia], zh: [(跟腱|踝)反射~(减弱|消失|未引出)], en: [(absent|reduced|diminished|decreased)~(ankle jerk|ankle reflex|achilles reflex), ankle (jerk|reflex)~(absent|reduced|diminished)]}
neurogenic_claudication: {name: {zh: 行走后腿痛麻而弯腰缓解, en: Neurogenic claudication}, parents: [leg_pain], zh: [神经源性(间歇性|)跛行, (蹲下|下蹲|弯腰|蹲坐)~(缓解|减轻), 骑(自行|)车~(不受限|无碍|无症状|正常)], en: [pseudoclaudication, shopping (cart|trolley), (relieved|better|improves)~(stooping|squatting|walking uphill)]}
back_extension_pain: {name: {zh: 腰后伸时加重, en: Worse on extending the back}, kind: sign, zh: [(后伸|过伸|后仰)~(加重|疼痛|痛), 腰(椎|部|)过伸试验], en: [(worse|pain)~(lumbar|back|spinal) extension]}
paraspinal_spasm: {name: {zh: 椎旁肌紧张, en: Paraspinal muscle spasm}, kind: sign, zh: [(腰|背|颈|椎旁|骶棘|竖脊|斜方)(部|)(肌|肌肉)~(紧张|痉挛|僵硬|压痛)], en: [(paraspinal|paravertebral|trapezius|back|neck) (muscle |)(spasm|tightness|tenderness)]}
spinous_step: {name: {zh: 棘突台阶感, en: Step between spinous processes}, kind: sign, zh: [台阶(感|样), 阶梯感], en: [step off~(spinous|lumbar)]}
kyphosis: {name: {zh: 脊柱后凸, en: Kyphosis}, kind: sign, parents: [back_deformity], zh: [驼背, 后(凸|突)畸形, 脊柱后突, 背驼, 圆背], en: [gibbus, kyphotic, hunchback, dowager's hump]}
spinal_curvature: {name: {zh: 脊柱偏斜或双肩不等高, en: Spinal asymmetry}, kind: sign, parents: [back_deformity], zh: [(双|两)(侧|)肩~不等高, 高低肩, 剃刀背, 背部不对称, 前屈试验, cobb(角|), 代偿性侧(弯|凸)], en: [uneven shoulders, rib hump, forward bend test]}
height_loss: {name: {zh: 身高变矮, en: Loss of height}, zh: [身(高|长|材)~(变矮|缩短|降低|下降), 变矮], en: [height loss, lost~height, getting shorter]}
pick_up_test: {name: {zh: 拾物试验阳性, en: Positive pick-up test}, kind: sign, parents: [back_restriction], zh: [拾物(试验|实验)], en: [coin test]}
spurling_sign: {name: {zh: 压头或臂丛牵拉试验阳性, en: Positive Spurling or root tension test}, kind: sign, zh: [(压头|压颈|压顶|叩顶|椎间孔挤压|臂丛牵拉|臂丛神经牵拉|上肢牵拉)(试验|实验|征), spurling(征|试验|), eaton(征|试验)], en: [upper limb tension test]}
neck_shoulder_pain: {name: {zh: 颈肩痛, en: Neck and shoulder-girdle pain}, parents: [neck_pain], zh: [颈肩(部|背部|)~(痛|疼|不适|酸), 肩颈(部|)~(痛|疼|酸)], en: [neck and shoulder (pain|ache), trapezius pain]}
woke_with_stiff_neck: {name: {zh: 睡醒后颈痛, en: Woke with a cricked neck}, parents: [neck_pain], zh: [(睡醒|起床|晨起)~(脖子|颈)~(痛|疼|不能转), 脖子(不能|不敢)(转|动), 脖子(僵|发僵)], en: [woke~(stiff|sore) neck, crick in neck, slept (wrong|awkwardly), (cannot|can't) turn (head|neck)]}
clumsy_hands: {name: {zh: 手精细动作笨拙, en: Clumsy hands}, zh: [精细(动作|活动)~(差|笨拙|困难|障碍|受限), (持筷|系扣|扣纽扣|系纽扣|写字)~(困难|不稳|不灵), 手~(笨拙|不灵活)], en: [hand clumsiness, (difficulty|trouble)~(buttoning|buttons), dropping (things|objects), loss of dexterity]}
disc_protrusion: {name: {zh: 椎间盘突出影, en: Disc protrusion}, kind: imaging, zh: [(椎|)间盘~(突出|脱出|膨出), 髓核(突出|脱出)], en: [(disc|disk) (herniation|protrusion|bulge|prolapse|extrusion), (herniated|bulging|prolapsed|slipped) (disc|disk)], incidental: true}
nerve_root_compression: {name: {zh: 神经根受压, en: Nerve root compression}, kind: imaging, zh: [神经根~(受压|压迫), 压迫~神经根, (椎间孔|侧隐窝)~(狭窄|变窄), 硬(脊|)膜囊~受压], en: [(foraminal|lateral recess) (stenosis|narrowing), (compressing|impinging)~nerve root, root impingement]}
spinal_canal_narrowing: {name: {zh: 椎管狭窄影, en: Narrow spinal canal}, kind: imaging, zh: [椎管~(狭窄|变窄), 黄韧带~(肥厚|增厚|骨化), 后纵韧带(骨化|钙化)], en: [canal (stenosis|narrowing), ligamentum flavum]}
vertebral_slip: {name: {zh: 椎体向前移位, en: Forward slip of a vertebra}, kind: imaging, zh: [椎体~(前移|滑移|向前移位), 峡部(裂|不连|崩裂)], en: [anterolisthesis, pars (defect|interarticularis), spondylolysis]}
disc_space_narrowing: {name: {zh: 椎间隙变窄, en: Narrow disc space}, kind: imaging, zh: [椎间隙~(变窄|狭窄|消失)], en: [(disc|disk) space (narrowing|loss), loss of (disc|disk) height], incidental: true}
spinal_degeneration: {name: {zh: 脊柱退行性改变, en: Degenerative change of the spine}, kind: imaging, zh: [(颈椎|腰椎|胸椎|间盘)~(退变|退行性|变性), (生理曲度|生理弯曲|生理前凸|曲度)~(变直|消失|反弓), 钩椎关节增生], en: [degenerative (disc|disk), loss of~lordosis, facet arthropathy], incidental: true}
vertebral_destruction: {name: {zh: 椎体骨质破坏, en: Vertebral destruction}, kind: imaging, parents: [bone_destruction], zh: [(椎体|终板|椎间盘|椎弓根)~破坏], en: [(vertebral|endplate|end plate|pedicle)~(destruction|erosion), destruction~(vertebra|vertebral|endplate)]}
paravertebral_abscess: {name: {zh: 椎旁或腰大肌脓肿, en: Paravertebral or psoas collection}, kind: imaging, zh: [(椎旁|腰大肌|髂窝)~脓肿, 腰大肌(影|阴影)~(增宽|模糊|膨隆), 椎旁软组织(影|肿胀)], en: [(paravertebral|paraspinal|psoas) (abscess|collection)]}
cold_abscess: {name: {zh: 无红热的脓肿, en: Abscess without redness or heat}, kind: sign, parents: [mass], zh: [冷脓肿, 流注脓肿]}
# Joints
morning_stiffness: {name: {zh: 晨僵, en: Morning stiffness}, parents: [joint_stiffness], zh: [(晨起|早晨|早上|清晨|起床)~(僵硬|发僵|僵直|握拳困难)], en: [(stiff|stiffness)~(morning|waking), morning~stiff]}
prolonged_morning_stiffness: {name: {zh: 晨僵超过半小时, en: Morning stiffness over half an hour}, parents: [morning_stiffness], zh: [晨僵~小时, 晨僵明显], en: [(stiff|stiffness)~(hour|45 minutes|60 minutes|90 minutes), prolonged morning stiffness, hour of morning stiffness]}
start_up_pain: {name: {zh: 起步时关节痛僵, en: Pain or gelling on starting to move}, parents: [joint_pain], zh: [(起步|启动|始动)痛, 久坐(后|)(起立|站起|起身)~(痛|僵), 胶着], en: [gelling phenomenon, stiff~after (sitting|inactivity)]}
stair_pain: {name: {zh: 上下楼或下蹲时痛, en: Pain on stairs or squatting}, parents: [walking_worse], zh: [(上下楼|下楼|上下台阶|蹲起|下蹲)~(痛|疼|加重|受限|明显), (上下楼|下楼)~(困难|费力), 蹲不下], en: [(pain|worse|hurts)~(squatting|kneeling|downstairs|descending stairs|down stairs)]}
polyarthritis: {name: {zh: 多关节肿痛, en: Polyarthritis}, parents: [joint_pain, joint_swelling], zh: [多(个|处|发|)关节(红|)肿(痛|胀), 多关节炎, (四肢|全身)(大小|多|)关节肿痛], en: [(multiple|several) swollen joints, swelling~multiple joints, symmetric arthritis]}
polyarthralgia: {name: {zh: 多关节痛, en: Pain in many joints}, parents: [joint_pain], zh: [(多个|多处|多|全身|四肢|周身)(大小|)关节(疼痛|痛|疼|酸痛)], en: [(pain|ache)~(multiple|several|many|all) joints, diffuse joint pain]}
monoarthritis: {name: {zh: 单关节红肿热痛, en: Single hot swollen joint}, kind: sign, parents: [joint_pain, joint_swelling], zh: [单关节(炎|肿痛)], en: [monoarticular, hot swollen joint]}
joint_crepitus: {name: {zh: 关节摩擦感, en: Joint crepitus}, kind: sign, zh: [(关节|活动|屈伸|髌下|髌股)~摩擦(感|音), 咯吱], en: [crepitus~(knee|joint|motion|movement|flexion), (knee|joint|patellofemoral)~(crepitus|grinding|creak|grating)]}
patellar_tap: {name: {zh: 浮髌试验阳性, en: Patellar tap}, kind: sign, parents: [knee_effusion], zh: [浮髌(试验|实验|征)], en: [ballottable patella, bulge sign]}
patellar_grind: {name: {zh: 髌骨研磨试验阳性, en: Positive patellar grind}, kind: sign, zh: [(髌骨研磨|髌骨摩擦|磨髌|压髌|髌骨加压)(试验|实验)], en: [clarke's (test|sign)]}
anterior_knee_pain: {name: {zh: 膝前痛, en: Anterior knee pain}, parents: [knee_pain], zh: [(膝前|髌后|髌骨后)~(痛|疼)], en: [pain~(front of knee|behind kneecap|around kneecap|behind patella), retropatellar pain]}
tibial_tubercle_pain: {name: {zh: 胫骨结节肿痛, en: Tender tibial tubercle}, kind: sign, parents: [knee_pain], zh: [胫骨(结节|粗隆)], en: [tibial (tubercle|tuberosity), (bump|lump) below (knee|kneecap)]}
knee_varus_valgus: {name: {zh: 膝内翻或外翻畸形, en: Varus or valgus knee}, kind: sign, parents: [knee_deformity], zh: [膝(关节|)(呈|轻度|)(内|外)翻, (O|X)(型|形)腿, 罗圈腿], en: [genu (varum|valgum), (varus|valgus) (deformity|alignment), bow legs, knock knees]}
popliteal_mass: {name: {zh: 腘窝包块, en: Lump behind the knee}, kind: sign, parents: [knee_mass], zh: [腘窝~(包块|肿物|肿块|囊性), 膝(关节|盖|)后~(包块|肿物|肿块)], en: [(lump|swelling|mass|bulge|fullness)~(behind knee|back of knee|popliteal fossa)]}
faber_sign: {name: {zh: 4字试验阳性, en: Positive FABER test}, kind: sign, zh: [(4|四)字(试验|实验|征), 4~字试验, patrick(征|试验)], en: [FABER, patrick's (test|sign)]}
thomas_sign: {name: {zh: 托马斯征阳性, en: Fixed flexion of the hip}, kind: sign, parents: [hip_restriction], zh: [thomas(征|试验), 托马斯(征|试验), 髋~屈曲挛缩], en: [thomas test]}
hip_rotation_limited: {name: {zh: 髋内旋外展受限, en: Limited hip rotation or abduction}, kind: sign, parents: [hip_restriction], zh: [内旋~受限, 髋~(外展|旋转)~受限, (盘腿|穿袜|穿鞋袜)~(困难|受限)], en: [(limited|reduced|decreased|pain|restricted)~internal rotation, (limited|reduced) hip abduction, difficulty~(socks|tying shoes)]}
trendelenburg_sign: {name: {zh: 单足站立试验阳性, en: Trendelenburg sign}, kind: sign, zh: [trendelenburg征, 单(足|腿)(站立|独立)试验], en: [trendelenburg gait]}
infant_hip_signs: {name: {zh: 婴儿髋不稳体征, en: Unstable infant hip}, kind: sign, zh: [ortolani(征|试验|), barlow(征|试验), allis(征|), (臀纹|腿纹|皮纹)~不对称], en: [barlow (test|manoeuvre), galeazzi sign, asymmetric~(gluteal|thigh|skin) (fold|crease), hip clunk]}
painful_arc: {name: {zh: 肩疼痛弧或撞击征, en: Painful arc or impingement sign}, kind: sign, parents: [shoulder_pain], zh: [(疼|)痛弧, 撞击(试验|征), neer(征|试验), hawkins(征|试验|)], en: [impingement (sign|test), neer (test|sign), (pain|worse)~overhead]}
cuff_weakness: {name: {zh: 肩袖肌力试验阳性, en: Rotator cuff weakness}, kind: sign, parents: [shoulder_weakness], zh: [jobe(征|试验|), (空罐|落臂|垂臂|坠臂|抬离)(试验|征), (外展|上举|抬肩|抬臂)(无力|乏力|力弱)], en: [empty can, drop arm, weak~(shoulder abduction|external rotation)]}
shoulder_global_restriction: {name: {zh: 肩各方向主被动活动受限, en: Active and passive shoulder movement both limited}, kind: sign, parents: [shoulder_restriction], zh: [肩~各(个|)方向~受限, 主(动|)(、|及|和|)被动(活动|)(均|)受限, (穿衣|摸背|背手)~(困难|受限|不能), 梳头~(受限|不能), (不能|无法)(梳头|摸背|背手)], en: [(active and passive|passive and active)~(limited|restricted|reduced|motion), (cannot|can't|difficulty) (reach|reaching) behind]}
lateral_epicondyle_pain: {name: {zh: 肱骨外上髁痛, en: Pain at the lateral epicondyle}, kind: sign, parents: [elbow_pain], zh: [外上髁~(痛|疼), 肘(关节|部|)外侧~(痛|疼)], en: [(pain|tender|tenderness)~(lateral epicondyle|lateral elbow|outside of elbow|outer elbow), lateral elbow pain]}
mills_sign: {name: {zh: 伸肌腱牵拉试验阳性, en: Pain on resisted wrist extension}, kind: sign, zh: [mills(征|试验), (伸肌腱|前臂伸肌)牵拉试验, 拧毛巾, 抗阻(伸腕|背伸)], en: [resisted wrist extension, cozen, (pain|worse)~(gripping|shaking hands)]}
radial_styloid_pain: {name: {zh: 桡骨茎突处痛, en: Pain at the radial styloid}, kind: sign, parents: [wrist_pain], zh: [桡骨茎突~(痛|疼|肿|结节), 腕(关节|部|)桡侧~(痛|疼)], en: [(pain|tender|tenderness)~(radial styloid|thumb side of wrist|radial side of wrist), radial wrist pain]}
finkelstein_sign: {name: {zh: 握拳尺偏试验阳性, en: Positive Finkelstein test}, kind: sign, zh: [finkelstein(征|试验|), 握拳尺偏], en: [eichhoff]}
finger_triggering: {name: {zh: 手指屈伸卡顿弹响, en: Finger catches on bending}, parents: [finger_restriction], zh: [指~(弹响|卡住|卡顿|弹跳), 扳机(样|感)], en: [(finger|thumb)~(lock|catch|click|stuck|snap)]}
palmar_nodule: {name: {zh: 掌指关节掌侧结节, en: Nodule at the base of a finger}, kind: sign, parents: [hand_mass], zh: [(掌横纹|掌指关节掌侧|掌骨头)~(结节|硬结|压痛)], en: [nodule~(base of finger|A1 pulley|palmar crease)]}
median_numbness: {name: {zh: 桡侧三指麻木, en: 'Numb thumb, index and middle fingers'}, parents: [finger_numbness], zh: [桡侧(三|3)(个|)(半|)(手|)指, 拇(指|)(、|)(示|食)(指|)(、|及|和|)中指~(麻|感觉), 正中神经(支配|分布)区], en: [(numb|numbness|tingling|paraesthesia)~thumb~(index|middle), first three (fingers|digits), median nerve distribution]}
shaking_hand_relief: {name: {zh: 甩手后减轻或夜间麻醒, en: Night numbness eased by shaking the hand}, parents: [hand_numbness], zh: [甩手, 麻醒], en: [(shake|flick) (out |)(hand|wrist)~(relief|relieve|help), (relieved|better|improves)~shaking, flick sign]}
phalen_sign: {name: {zh: 屈腕试验阳性, en: Positive Phalen test}, kind: sign, zh: [phalen(征|试验|), 屈腕试验, 腕掌屈试验], en: [carpal compression test]}
tinel_sign: {name: {zh: 神经叩击试验阳性, en: Tinel sign}, kind: sign, zh: [tinel(征|试验|), 神经(干|)叩击(试验|征), 蒂内尔征]}
thenar_wasting: {name: {zh: 大鱼际萎缩, en: Thenar wasting}, kind: sign, parents: [hand_wasting], zh: [(大|)鱼际(肌|)(轻度|明显|)萎缩, 对掌~(无力|受限|障碍)], en: [thenar~(atrophy|wasting), weak~thumb (abduction|opposition)]}
first_step_heel_pain: {name: {zh: 起步时足跟痛, en: Heel pain on the first steps}, parents: [heel_pain], zh: [(下地|下床|起床)~第一(步|脚), 跟骨(内侧|)结节~压痛], en: [first (few |)steps, tender~(medial calcaneal|plantar fascia)]}
bunion: {name: {zh: 踇趾向外偏斜, en: Big toe drifts outwards}, kind: sign, parents: [toe_deformity], zh: [(踇|拇)趾~(外偏|向外|偏斜), 第一跖骨头~(突出|隆起)], en: [big toe~(deviated|angled|pointing|drifting), bony bump~big toe]}
bursal_swelling: {name: {zh: 骨突处囊性肿胀, en: Swelling over a bursa}, kind: sign, parents: [swelling], zh: [(鹰嘴|肘后|髌前|坐骨结节)~(囊性|包块|肿物), 滑囊(积液|增厚)], en: [(swelling|lump)~(over olecranon|tip of elbow|front of kneecap), prepatellar swelling, bursal (fluid|swelling)]}
heberden_nodes: {name: {zh: 指间关节骨性膨大, en: Heberden or Bouchard nodes}, kind: sign, parents: [hand_joint_deformity], zh: [heberden(结节|), bouchard(结节|), (赫伯登|布夏尔)结节, 骨性(膨大|肥大), 指~关节~(变粗|粗大)], en: [bony (enlargement|swelling|nodules)]}
distal_finger_joint_pain: {name: {zh: 远端指间关节受累, en: Distal finger joints involved}, parents: [hand_joint_pain], zh: [远(端|侧)指间关节~(痛|疼|肿)], en: [DIP, distal interphalangeal]}
proximal_hand_joint_arthritis: {name: {zh: 掌指及近端指间关节肿痛, en: Knuckle and middle finger joints involved}, parents: [hand_joint_pain, hand_joint_swelling], zh: [(掌指|近端指间|近侧指间)关节~(肿痛|肿胀), 梭形肿胀], en: [MCP, PIP, metacarpophalangeal, proximal interphalangeal]}
rheumatoid_deformity: {name: {zh: 尺偏或天鹅颈畸形, en: Ulnar drift or swan-neck deformity}, kind: sign, parents: [hand_joint_deformity], zh: [尺(侧|)偏(斜|畸形|移), (天|)鹅颈, (纽|钮)扣花], en: [ulnar (deviation|drift), swan neck, boutonniere]}
rheumatoid_nodules: {name: {zh: 类风湿结节, en: Rheumatoid nodules}, kind: sign, parents: [skin_mass], zh: [(肘|鹰嘴|伸侧|伸面)~皮下结节], en: [nodules~(extensor|elbows|olecranon)]}
tophi: {name: {zh: 痛风石, en: Tophi}, kind: sign, parents: [skin_mass], zh: [痛风结节, (耳廓|耳轮)~结节, (石灰|白垩|牙膏)样], en: [tophus, tophaceous, chalky]}
purine_trigger: {name: {zh: 高嘌呤饮食后, en: After purine-rich food}, kind: exposure, zh: [(海鲜|动物内脏|啤酒|火锅|浓汤)后, (进食|吃|食用)~动物内脏, 高嘌呤], en: [purine, (red meat|steak|organ meat)~(beer|wine|seafood), beer~(steak|seafood)]}
dactylitis: {name: {zh: 腊肠指趾, en: Dactylitis}, kind: sign, parents: [swelling], zh: [腊肠(样|状|)(指|趾), (指|趾)~腊肠], en: [sausage (digit|finger|toe|shaped digit|like)]}
enthesitis: {name: {zh: 附着点炎, en: Enthesitis}, kind: sign, zh: [附着点(压痛|疼痛), 肌腱端炎], en: [enthesopathy]}
inflammatory_back_pain: {name: {zh: 炎性腰背痛, en: Inflammatory back pain}, parents: [back_pain], zh: [(腰|背)~晨僵, 休息(后|)(不能|不|无)缓解~活动, (夜间|后半夜)~翻身困难, 交替性臀(部|区|)(痛|疼痛)], en: [(back pain|stiffness)~(improves|better)~(exercise|activity), alternating buttock pain]}
spinal_mobility_reduced: {name: {zh: 脊柱及胸廓活动度下降, en: Reduced spinal mobility}, kind: sign, parents: [back_restriction], zh: [schober(试验|征|), 枕墙距, 指地距, 胸廓(活动度|扩张度)~(减|受限|下降), 脊柱强直], en: [(reduced|limited|decreased) chest expansion, occiput to wall]}
sacroiliitis: {name: {zh: 骶髂关节炎, en: Sacroiliitis}, kind: imaging, zh: [骶髂关节~(模糊|侵蚀|破坏|硬化|融合|狭窄|变窄|毛糙|虫蚀)], en: [sacroiliac~(erosion|sclerosis|fusion|inflammation), (erosion|sclerosis|fusion)~sacroiliac]}
bamboo_spine: {name: {zh: 脊柱竹节样变, en: Bamboo spine}, kind: imaging, zh: [竹节(样|状), 椎体方形变, 方(形|)椎], en: [syndesmophyte, squaring of vertebra]}
osteophytes: {name: {zh: 骨赘, en: Osteophytes}, kind: imaging, zh: [骨质增生, 骨刺, 唇样(增生|变), (髁间棘|髁间嵴|髁间隆起|边缘)变尖], en: [bone spur, spurring], incidental: true}
joint_space_narrowing: {name: {zh: 关节间隙变窄, en: Joint-space narrowing}, kind: imaging, zh: [(关节|内侧|外侧)间隙~(变窄|狭窄|消失)], en: [joint space~(narrow|loss), (narrowing|loss)~joint space]}
subchondral_sclerosis: {name: {zh: 软骨下硬化或囊变, en: Subchondral sclerosis}, kind: imaging, zh: [(软骨下|关节面)~(硬化|囊性变|囊变)], en: [subchondral cyst]}
joint_erosions: {name: {zh: 关节骨侵蚀, en: Joint erosions}, kind: imaging, zh: [骨(质|)侵蚀, 关节面~(破坏|侵蚀|虫蚀)], en: [(marginal|periarticular|bony|bone|articular) erosion, erosive (change|arthritis)]}
synovial_thickening: {name: {zh: 滑膜增厚, en: Synovial thickening}, kind: imaging, zh: [滑膜(增生|炎), 血管翳], en: [synovitis, pannus, boggy joint]}
pencil_in_cup: {name: {zh: 笔帽样畸形, en: Pencil-in-cup change}, kind: imaging, parents: [joint_erosions], zh: [(笔帽|铅笔帽|笔套)(样|状|征)], en: [pencil in cup]}
urate_deposits: {name: {zh: 尿酸盐结晶, en: Urate crystals}, kind: lab, zh: [尿酸(盐|钠)~(结晶|沉积), 双轨征, 针(状|形)结晶, 负性双折光], en: [negatively birefringent, negative birefringence, needle shaped, monosodium urate, double contour]}
cpp_crystals: {name: {zh: 焦磷酸钙结晶或软骨钙化, en: Pyrophosphate crystals or chondrocalcinosis}, kind: lab, zh: [焦磷酸(钙|盐)(结晶|晶体), (半月板|关节软骨)~钙化, 菱形(结晶|晶体)], en: [positively birefringent, positive birefringence, rhomboid, chondrocalcinosis]}
purulent_joint_fluid: {name: {zh: 脓性关节液, en: Purulent joint fluid}, kind: lab, parents: [joint_effusion], zh: [关节(腔|)(穿刺|液)~(脓|混浊|浑浊)], en: [(synovial|joint) (fluid|aspirate)~(purulent|turbid|cloudy|cocci), (purulent|turbid|cloudy) (synovial|joint) fluid]}
femoral_head_collapse: {name: {zh: 股骨头塌陷囊变, en: Femoral head collapse}, kind: imaging, zh: [股骨头~(塌陷|变扁|扁平|囊性变|囊变|密度不均|密度增高|碎裂), 双线征], en: [double line sign, femoral head~(collapse|flattening|sclerosis|fragmentation), (flattening|collapse)~femoral head, subchondral (lucency|collapse)]}
shallow_acetabulum: {name: {zh: 髋臼浅平, en: Shallow acetabulum}, kind: imaging, zh: [髋臼~(变浅|浅平|覆盖不|指数增大), (shenton|沈通)(氏|)线~(不连续|中断)], en: [acetabular (index|undercoverage)]}
low_bone_density: {name: {zh: 骨密度降低, en: Low bone density}, kind: imaging, zh: [骨(密度|量)~(减低|下降|减少|低下), 骨小梁~(稀疏|变细)], en: [osteopenia, (low|reduced|decreased) bone mineral density, demineralisation], incidental: true}
# Bone infection and tumours
bone_destruction: {name: {zh: 骨质破坏, en: Bone destruction}, kind: imaging, zh: [溶骨(性|), 骨破坏, 虫蚀(样|状)(破坏|改变), 骨质缺损], en: [(lytic|osteolytic|destructive|lucent|radiolucent) (bone |)lesion, osteolysis, cortical destruction, moth eaten, bony destruction]}
multiple_bone_lesions: {name: {zh: 多发骨病灶, en: Multiple bone lesions}, kind: imaging, zh: [多(发|处)~(骨质破坏|放射性浓聚|核素浓聚|骨代谢), 成骨性(改变|病灶)], en: [multiple~(lytic|sclerotic|osteolytic|blastic) lesions, osteoblastic lesion, bone scan~(multiple|increased uptake)]}
periosteal_reaction: {name: {zh: 骨膜反应, en: Periosteal reaction}, kind: imaging, zh: [骨膜(增生|新生骨|增厚|掀起)], en: [periosteal (elevation|new bone|thickening), periostitis]}
codman_triangle: {name: {zh: Codman三角或日光射线征, en: Codman triangle or sunburst}, kind: imaging, parents: [periosteal_reaction], zh: [codman(三角|), 骨膜三角, 日光(射线|放射), (肿|)瘤骨, 放射状骨针], en: [sunburst, sun ray]}
onion_skin_periosteum: {name: {zh: 葱皮样骨膜反应, en: Onion-skin periosteum}, kind: imaging, parents: [periosteal_reaction], zh: [(洋|)葱皮(样|状)], en: [onion skin, lamellated]}
soap_bubble_lesion: {name: {zh: 骨端偏心膨胀性破坏, en: Eccentric soap-bubble lesion}, kind: imaging, parents: [bone_destruction], zh: [(肥|)皂泡(样|状), 偏心(性|)~(破坏|溶骨|膨胀)], en: [soap bubble, eccentric~(lytic|expansile)]}
central_bone_lucency: {name: {zh: 干骺端边界清楚的透亮区, en: Well-defined central lucency of bone}, kind: imaging, parents: [bone_destruction], zh: [(圆形|椭圆形|囊状|囊性)~(透亮区|透亮影|透光区), 骨皮质~变薄, 骨片陷落], en: [fallen (fragment|leaf), well defined~(lucent|lucency), thinning~bony cortex]}
bony_outgrowth: {name: {zh: 骨性突起, en: Bony outgrowth}, kind: imaging, parents: [bone_mass], zh: [骨性(隆起|肿块|包块|肿物|凸起), 背(向|离)关节, 软骨帽], en: [cartilage cap, (pedunculated|sessile) bony, bony (projection|protuberance)]}
bone_nidus: {name: {zh: 瘤巢, en: Nidus}, kind: imaging, en: [radiolucent nidus]}
sequestrum: {name: {zh: 死骨, en: Sequestrum}, kind: imaging, zh: [骨包壳, 死腔], en: [involucrum, sequestra, dead bone]}
metaphyseal_lesion: {name: {zh: 干骺端病变, en: Metaphyseal site}, kind: sign, zh: [干骺端, 股骨(下|远)(端|段), 胫骨(上|近)(端|段)], en: [metaphysis, metaphyseal, distal femur, proximal tibia]}
sinus_tract: {name: {zh: 窦道, en: Discharging sinus}, kind: sign, zh: [反复(破溃|)流脓], en: [sinus tract, draining sinus]}
veins_over_mass: {name: {zh: 肿块表面静脉怒张, en: Dilated veins over a mass}, kind: sign, parents: [mass], zh: [(表面|局部)~静脉(怒张|显露|扩张)], en: [(dilated|prominent) veins over]}
night_pain: {name: {zh: 夜间痛, en: Night pain}, parents: [night_worse, pain], zh: [夜间(疼痛|疼), 夜痛, (痛|疼)醒, (痛|疼)得睡不着, (痛|疼)~影响睡眠], en: [nocturnal pain, pain~(wakes|keeps)~(night|awake|sleep)]}
aspirin_relief: {name: {zh: 水杨酸类可止痛, en: Relieved by aspirin}, kind: qualifier, parents: [analgesic_better], zh: [(阿司匹林|水杨酸)~(缓解|止痛)], en: [(relieved|responds)~aspirin]}
soft_mobile_lump: {name: {zh: 质软可推动的肿块, en: Soft mobile lump}, kind: sign, parents: [mass], zh: [(肿物|肿块|包块)~(质软|柔软|质地软), 分叶状~质软, 脂肪(密度|信号|回声)], en: [soft~(lump|mass|nodule), doughy, squishy]}
deep_soft_tissue_mass: {name: {zh: 深部软组织肿块, en: Deep soft-tissue mass}, kind: sign, parents: [mass], zh: [软组织(肿块|肿物|包块|占位), 肌(肉|)(内|间)~(肿块|肿物|占位)], en: [soft tissue mass, intramuscular mass]}
# Connective tissue disease and vasculitis
malar_rash: {name: {zh: 蝶形红斑, en: Malar rash}, kind: sign, parents: [face_rash], zh: [(蝶|蝴蝶)(形|状|型|)(红斑|皮疹|斑), (颧部|双颧|面颊部|两颊)~红斑], en: [butterfly (rash|shaped|distribution), malar erythema, rash~cheeks~nose]}
discoid_rash: {name: {zh: 盘状红斑, en: Discoid rash}, kind: sign, parents: [rash], zh: [盘状皮(疹|损)], en: [discoid (lesion|plaque)]}
photosensitivity: {name: {zh: 光过敏, en: Photosensitivity}, parents: [sunlight_worse], zh: [光敏(感|), (日光|阳光|紫外线)过敏, (日晒|晒太阳)后~(皮疹|红斑)], en: [photosensitive, rash~sun]}
raynaud_phenomenon: {name: {zh: 雷诺现象, en: Raynaud phenomenon}, zh: [雷诺(氏|)(征|现象), (遇冷|受凉|受冷|冷水)~(变白|发白|苍白|变紫|发紫), (手指|双手|指端)~(变白|发白)~(紫|红)], en: [raynaud, fingers~(turn|go|become)~(white|blue|pale), triphasic colour]}
sclerodactyly: {name: {zh: 手指皮肤硬化, en: Sclerodactyly}, kind: sign, parents: [skin_hardening], zh: [指(端|)硬化, (手指|双手)~皮肤~(变硬|发硬|紧绷|增厚)], en: [(tight|thickened|shiny)~skin~(fingers|hands)]}
skin_hardening: {name: {zh: 皮肤变硬, en: Hard tight skin}, kind: sign, parents: [skin_thickening], zh: [皮肤~(发硬|硬化|紧绷|发紧|不易捏起|不能捏起), 蜡样光泽, 口周~(沟纹|皱纹), 口唇变薄], en: [skin (tightening|tightness|hardening), (taut|tight) skin, microstomia]}
puffy_fingers: {name: {zh: 手指弥漫肿胀, en: Puffy fingers}, kind: sign, parents: [finger_swelling], zh: [肿胀手, 双手(弥漫性|)肿胀], en: [puffy hands]}
digital_pitting: {name: {zh: 指端溃疡或凹陷瘢痕, en: Fingertip ulcers or pits}, kind: sign, parents: [finger_ulcer], zh: [指(端|尖|腹)~(凹陷|瘢痕)], en: [digital (ulcer|pitting|pits)]}
calcinosis: {name: {zh: 皮下钙质沉着, en: Calcinosis}, kind: sign, zh: [(皮下|皮肤)钙(化|质沉积)], en: [subcutaneous calcification]}
heliotrope_rash: {name: {zh: 眼睑紫红色斑, en: Heliotrope rash}, kind: sign, parents: [face_rash], zh: [向阳(性|)(疹|皮疹|红斑), (眼睑|眶周|眼周|上睑)~(紫红|红斑)], en: [heliotrope, (violaceous|purple|lilac)~(eyelid|periorbital)]}
gottron_papules: {name: {zh: Gottron征, en: Gottron papules}, kind: sign, parents: [hand_rash], zh: [gottron(疹|丘疹|), (高春|戈特隆)(征|疹), 关节(伸侧|伸面)~(红斑|丘疹|紫红), 技工手], en: [(papule|rash|plaque)~knuckles, mechanic's hands]}
shawl_sign: {name: {zh: 披肩征或V形疹, en: Shawl or V sign}, kind: sign, parents: [rash], zh: [披肩(征|样), V(形|字|型|)(区|征|疹)], en: [shawl (sign|distribution), v sign]}
girdle_pain: {name: {zh: 肩带及骨盆带疼痛僵硬, en: Shoulder and hip girdle aching}, parents: [muscle_pain], zh: [(肩胛带|骨盆带|肩带)~(痛|僵), 近端肌(肉|)(疼痛|痛|酸痛)], en: [(shoulder|pelvic|hip) girdle, (pain|stiffness|ache)~shoulders and (hips|thighs), (shoulder and hip|hip and shoulder) (pain|stiffness)]}
muscle_inflammation_biopsy: {name: {zh: 肌活检示肌炎, en: Myositis on muscle biopsy}, kind: imaging, zh: [束周萎缩, 肌(肉|)活检~(炎|坏死), 肌纤维~(变性|坏死)], en: [perifascicular, endomysial (inflammation|infiltrate), perimysial]}
needs_water_to_swallow: {name: {zh: 进干食需用水送, en: Needs water to swallow dry food}, parents: [mouth_dryness], zh: [(干食|干性食物|固体食物|馒头)~水(送|冲), 唾液(减少|少), 猖獗(性|)龋, 牙齿~(片状|小片|块状)脱落], en: [(water|liquids)~swallow~(dry|food), rampant caries, reduced saliva]}
salivary_lymphocytic_foci: {name: {zh: 唇腺灶性淋巴细胞浸润, en: Lymphocytic foci in a lip gland}, kind: imaging, zh: [唇腺~淋巴细胞], en: [focal lymphocytic sialadenitis, (lip|salivary gland) biopsy~lymphocytic]}
jaw_claudication: {name: {zh: 咀嚼时下颌酸痛, en: Jaw claudication}, parents: [jaw_pain, chewing_worse], zh: [(下颌|颌|咀嚼肌)(间歇性|)(跛行|运动障碍), 咀嚼(暂停|疲劳)], en: [jaw~(pain|ache|tires|fatigue)~chewing]}
temporal_artery_abnormal: {name: {zh: 颞动脉增粗触痛, en: Tender thickened temporal artery}, kind: sign, parents: [temple_tenderness], zh: [颞(浅|)动脉~(增粗|压痛|触痛|怒张|变硬|搏动减弱|晕)], en: [temporal artery~(tender|thickened|nodular|prominent|pulseless|halo), (tender|thickened|prominent|nodular)~temporal artery]}
large_artery_wall_thickening: {name: {zh: 大动脉管壁环形增厚, en: Thickened wall of the aorta or its branches}, kind: imaging, zh: [(主动脉|锁骨下动脉|颈总动脉)~(管壁|环形)~增厚, 锁骨下动脉~(狭窄|闭塞), 通心粉征], en: [(aortic|arterial) wall thickening, subclavian~(stenosis|occlusion)]}
microaneurysms_visceral: {name: {zh: 内脏动脉多发微动脉瘤, en: Visceral microaneurysms}, kind: imaging, zh: [(肾|肠系膜|肝)动脉~(微|小)动脉瘤], en: [(renal|mesenteric)~microaneurysm, angiography~microaneurysm]}
vasculitis_on_biopsy: {name: {zh: 活检示血管炎, en: Vasculitis on biopsy}, kind: imaging, zh: [(坏死性|白细胞碎裂性|肉芽肿性)(小|)血管炎, 纤维素样坏死], en: [(leukocytoclastic|necrotising|granulomatous) vasculitis, fibrinoid necrosis]}
saddle_nose: {name: {zh: 鞍鼻, en: Saddle nose}, kind: sign, parents: [nose_deformity], zh: [鼻梁塌陷, 鼻中隔穿孔], en: [nasal septal perforation, collapse~nasal bridge]}
auricular_chondritis: {name: {zh: 耳廓软骨红肿, en: Inflamed ear cartilage}, kind: sign, parents: [ear_swelling, ear_redness], zh: [耳(廓|郭)~(红肿|塌陷), 菜花耳, 松软耳], en: [sparing~(earlobe|ear lobe), floppy ear, cauliflower ear]}
pathergy: {name: {zh: 针刺反应阳性, en: Pathergy}, kind: sign, zh: [针刺(反应|试验), (针眼|针刺处|注射部位)~脓疱], en: [pustule~(venepuncture|needle)]}
evanescent_rash: {name: {zh: 随发热出没的皮疹, en: Rash that comes with the fever}, kind: sign, parents: [rash], zh: [热退疹(退|消), 疹随热(出|退), 热出疹出, 皮疹~热退~(消退|消失), (橘红|三文鱼)色(皮疹|斑疹|斑丘疹)], en: [salmon (pink|coloured)~rash, evanescent]}
tender_points: {name: {zh: 多处固定压痛点, en: Multiple tender points}, kind: sign, parents: [muscle_tenderness], zh: [(多处|多个|广泛)~压痛点], en: [tender points]}
livedo: {name: {zh: 网状青斑, en: Livedo}, kind: sign, parents: [rash], zh: [网状(紫斑|青紫)], en: [livedo (reticularis|racemosa)]}
palpable_purpura: {name: {zh: 可触性紫癜, en: Palpable purpura}, kind: sign, parents: [petechiae], zh: [(紫癜|出血点|瘀点)~高(出|于)皮(面|肤), (下肢|臀部|小腿)~紫癜, 紫癜样皮疹], en: [(raised|nonblanching|non blanching) purpuric, (purpura|purpuric)~(legs|buttocks|lower extremities)]}
foot_drop: {name: {zh: 足下垂, en: Foot drop}, kind: sign, parents: [foot_weakness], zh: [垂足, 跨(阈|越)步态, (足|踝|踝关节)~背(伸|屈)~(无力|不能|障碍), (不能|无法)(勾|抬)脚, 脚(尖|背)抬不起], en: [footdrop, steppage, high stepping, weak~(ankle|foot) dorsiflexion, (cannot|unable to) dorsiflex]}
# Single words for composed findings
joint_pain: {name: {zh: 关节疼痛, en: Joint pain}, zh: [关节炎], en: [arthralgia, arthritis, achy joints], of: [joint, pain]}
muscle_pain: {name: {zh: 肌肉疼痛, en: Muscle pain}, zh: [肌痛], en: [myalgia], of: [muscle, pain]}
back_pain: {name: {zh: 背部疼痛, en: Back pain}, en: [backache, bad back], of: [back, pain]}
