# Spine
sciatica:
  name: {zh: 坐骨神经痛, en: Sciatica}
  parents: [leg_radiation, leg_pain]
  zh: [腰腿(痛|疼), (下肢|腿)(部|)放射(性|)(痛|疼痛), (放射|放散|窜|串)(至|到)~(小腿|足背|足底|足跟|脚),
    沿~大腿后(侧|外侧), (腰|臀|屁股)~(串|窜|连|扯)(着|到)~腿, 向~(下肢|小腿|大腿后)~放射, 放射(至|到)~下肢]
  en: [sciatic pain, (radiate|shoot|goes|run|travel)~down~(leg|thigh), (radiate|shoot)~(calf|foot|below knee),
    radicular leg pain, (pain|ache)~down~back of (leg|thigh), (pain|ache)~buttock~(calf|foot)]
  hpo: HP:0011868
straight_leg_raise:
  name: {zh: 直腿抬高试验阳性, en: Positive straight-leg raise}
  kind: sign
  zh: [直腿抬高(试验|实验|), 加强(试验|实验), lasegue(征|), 拉塞格征, 股神经牵拉试验, 直腿抬高~(30|40|45|50|60)]
  en: [straight leg (raise|raising), SLR, femoral stretch, (raising|lifting)~(straight|extended|straightened) leg]
toe_extension_weakness:
  name: {zh: 踇背伸肌力减弱, en: Weak big-toe extension}
  kind: sign
  parents: [foot_weakness]
  zh: [(踇|拇|趾)(趾|长|)(背伸|伸肌)~(减弱|下降|无力|4级|3级|IV级)]
  en: [weak~(extensor hallucis|great toe extension|big toe dorsiflexion|EHL)]
ankle_jerk_reduced:
  name: {zh: 跟腱反射减弱, en: Weak ankle jerk}
  kind: sign
  parents: [hyporeflexia]
  zh: [(跟腱|踝)反射~(减弱|消失|未引出)]
  en: [(absent|reduced|diminished|decreased)~(ankle jerk|ankle reflex|achilles reflex),
    ankle (jerk|reflex)~(absent|reduced|diminished)]
neurogenic_claudication:
  name: {zh: 行走后腿痛麻而弯腰缓解, en: Neurogenic claudication}
  parents: [leg_pain]
  zh: [神经源性(间歇性|)跛行, (蹲下|下蹲|弯腰|蹲坐)~(缓解|减轻), 骑(自行|)车~(不受限|无碍|无症状|正常),
    蹲(下|一会)~(继续|再)(行|)走, 行走~米~麻]
  en: [pseudoclaudication, shopping (cart|trolley), (relieved|better|improves)~(stooping|squatting|walking uphill),
    (better|eases|relieved|easier)~(pushing|leaning on)~(cart|trolley), (can|able to) (cycle|ride bike)]
  hpo: HP:0031952
back_extension_pain:
  name: {zh: 腰后伸时加重, en: Worse on extending the back}
  kind: sign
  zh: [(后伸|过伸|后仰)~(加重|疼痛|痛), 腰(椎|部|)过伸试验, (腰|腰椎|腰部)后伸受限]
  en: [(worse|pain)~(lumbar|back|spinal) extension, (worse|pain|hurts)~(arching|leaning backwards|bending backwards)]
paraspinal_spasm:
  name: {zh: 椎旁肌紧张, en: Paraspinal muscle spasm}
  kind: sign
  zh: [(腰|背|颈|椎旁|骶棘|竖脊|斜方)(部|)(肌|肌肉)~(紧张|痉挛|僵硬|压痛)]
  en: [(paraspinal|paravertebral|trapezius|back|neck) (muscle |)(spasm|tightness|tenderness)]
spinous_step:
  name: {zh: 棘突台阶感, en: Step between spinous processes}
  kind: sign
  zh: [台阶(感|样), 阶梯感]
  en: [step off~(spinous|lumbar)]
kyphosis:
  name: {zh: 脊柱后凸, en: Kyphosis}
  kind: sign
  parents: [back_deformity]
  zh: [驼背, 后(凸|突)畸形, 脊柱后突, 背驼, 圆背, (胸腰段|胸椎|腰椎|背部|局部)~后凸, 背~(驼|弯)了]
  en: [gibbus, kyphotic, hunchback, dowager's hump, hunched (back|posture|over)]
  hpo: HP:0002808
spinal_curvature:
  name: {zh: 脊柱偏斜或双肩不等高, en: Spinal asymmetry}
  kind: sign
  parents: [back_deformity]
  zh: [(双|两)(侧|)肩~不等高, 高低肩, 剃刀背, 背部不对称, 前屈试验, cobb(角|), 代偿性侧(弯|凸), 肩膀~一高一低,
    脊柱~(侧偏|偏斜|S形)]
  en: [uneven shoulders, rib hump, forward bend test,
    (one|right|left) (shoulder|hip|shoulder blade)~(higher|sticks out), (curved|crooked) (spine|back)]
height_loss:
  name: {zh: 身高变矮, en: Loss of height}
  zh: [身(高|长|材)~(变矮|缩短|降低|下降), 变矮, 个子~(矮了|缩)]
  en: [height loss, lost~height, getting shorter, (he|she|I) (has|have) shrunk]
pick_up_test:
  name: {zh: 拾物试验阳性, en: Positive pick-up test}
  kind: sign
  parents: [back_restriction]
  zh: [拾物(试验|实验)]
  en: [coin test]
spurling_sign:
  name: {zh: 压头或臂丛牵拉试验阳性, en: Positive Spurling or root tension test}
  kind: sign
  zh: [(压头|压颈|压顶|叩顶|椎间孔挤压|臂丛牵拉|臂丛神经牵拉|上肢牵拉)(试验|实验|征), spurling(征|试验|),
    eaton(征|试验), 仰头~(过电|串|放射|手麻), 手(放|举)(在|到|过|)头(顶|上)~(好|缓解|减轻)]
  en: [upper limb tension test, (turning|tilting|extending) (head|neck)~(down|into) arm,
    (relief|relieved|better)~hand on head]
neck_shoulder_pain:
  name: {zh: 颈肩痛, en: Neck and shoulder-girdle pain}
  parents: [neck_pain]
  zh: [颈肩(部|背部|)~(痛|疼|不适|酸), 肩颈(部|)~(痛|疼|酸)]
  en: [neck and shoulder (pain|ache), trapezius pain]
woke_with_stiff_neck:
  name: {zh: 睡醒后颈痛, en: Woke with a cricked neck}
  parents: [neck_pain]
  zh: [(睡醒|起床|晨起)~(脖子|颈)~(痛|疼|不能转), 脖子(不能|不敢)(转|动), 脖子(僵|发僵), 睡(了|)一觉~脖子]
  en: [woke~(stiff|sore) neck, crick in neck, slept (wrong|awkwardly), (cannot|can't) turn (head|neck),
    woke~neck~(stuck|locked|twisted)]
clumsy_hands:
  name: {zh: 手精细动作笨拙, en: Clumsy hands}
  zh: [精细(动作|活动)~(差|笨拙|困难|障碍|受限), (持筷|系扣|扣纽扣|系纽扣|写字)~(困难|不稳|不灵), 手~(笨拙|不灵活),
    拿不(住|稳)筷子, 持物(易掉|掉落)]
  en: [hand clumsiness, (difficulty|trouble)~(buttoning|buttons), dropping (things|objects), loss of dexterity,
    dropping (cups|items|plates|keys), (difficulty|trouble|struggle)~(zips|doing up buttons|fine motor)]
disc_protrusion:
  name: {zh: 椎间盘突出影, en: Disc protrusion}
  kind: imaging
  zh: [(椎|)间盘~(突出|脱出|膨出), 髓核(突出|脱出)]
  en: [(disc|disk) (herniation|protrusion|bulge|prolapse|extrusion), (herniated|bulging|prolapsed|slipped) (disc|disk)]
  incidental: true
nerve_root_compression:
  name: {zh: 神经根受压, en: Nerve root compression}
  kind: imaging
  zh: [神经根~(受压|压迫), 压迫~神经根, (椎间孔|侧隐窝)~(狭窄|变窄), 硬(脊|)膜囊~受压]
  en: [(foraminal|lateral recess) (stenosis|narrowing), (compressing|impinging)~nerve root, root impingement]
spinal_canal_narrowing:
  name: {zh: 椎管狭窄影, en: Narrow spinal canal}
  kind: imaging
  zh: [椎管~(狭窄|变窄), 黄韧带~(肥厚|增厚|骨化), 后纵韧带(骨化|钙化)]
  en: [canal (stenosis|narrowing), ligamentum flavum]
  hpo: HP:0003416
vertebral_slip:
  name: {zh: 椎体向前移位, en: Forward slip of a vertebra}
  kind: imaging
  zh: [椎体~(前移|滑移|向前移位), 峡部(裂|不连|崩裂)]
  en: [anterolisthesis, pars (defect|interarticularis), spondylolysis]
disc_space_narrowing:
  name: {zh: 椎间隙变窄, en: Narrow disc space}
  kind: imaging
  zh: [椎间隙~(变窄|狭窄|消失)]
  en: [(disc|disk) space (narrowing|loss), loss of (disc|disk) height]
  incidental: true
spinal_degeneration:
  name: {zh: 脊柱退行性改变, en: Degenerative change of the spine}
  kind: imaging
  zh: [(颈椎|腰椎|胸椎|间盘)~(退变|退行性|变性), (生理曲度|生理弯曲|生理前凸|曲度)~(变直|消失|反弓), 钩椎关节增生]
  en: [degenerative (disc|disk), loss of~lordosis, facet arthropathy]
  incidental: true
vertebral_destruction:
  name: {zh: 椎体骨质破坏, en: Vertebral destruction}
  kind: imaging
  parents: [bone_destruction]
  zh: [(椎体|终板|椎间盘|椎弓根)~破坏, (终板|椎间盘)~信号异常, 终板~(侵蚀|模糊)]
  en: [(vertebral|endplate|end plate|pedicle)~(destruction|erosion), destruction~(vertebra|vertebral|endplate)]
paravertebral_abscess:
  name: {zh: 椎旁或腰大肌脓肿, en: Paravertebral or psoas collection}
  kind: imaging
  zh: [(椎旁|腰大肌|髂窝)~脓肿, 腰大肌(影|阴影)~(增宽|模糊|膨隆), 椎旁软组织(影|肿胀)]
  en: [(paravertebral|paraspinal|psoas) (abscess|collection)]
cold_abscess:
  name: {zh: 无红热的脓肿, en: Abscess without redness or heat}
  kind: sign
  parents: [mass]
  zh: [冷脓肿, 流注脓肿]

# Joints
morning_stiffness:
  name: {zh: 晨僵, en: Morning stiffness}
  parents: [joint_stiffness]
  zh: [(晨起|早晨|早上|清晨|起床)~(僵硬|发僵|僵直|握拳困难), (早上|早晨|晨起|起床)~手~(握不|攥不|发紧|发硬)]
  en: [(stiff|stiffness)~(morning|waking), morning~stiff,
    (stiff|stiffness)~(first thing|on rising|getting up|out of bed), (seized|seizes) up~morning]
prolonged_morning_stiffness:
  name: {zh: 晨僵超过半小时, en: Morning stiffness over half an hour}
  parents: [morning_stiffness]
  zh: [晨僵~小时, 晨僵明显, (晨起|早上|早晨)~僵~小时, 晨僵~(40|45|60|90)分钟]
  en: [(stiff|stiffness)~(hour|45 minutes|60 minutes|90 minutes), prolonged morning stiffness,
    hour of morning stiffness, (hour|hours|all morning)~(loosen|limber|get going),
    (stiff|stiffness)~until (lunchtime|midday|noon)]
start_up_pain:
  name: {zh: 起步时关节痛僵, en: Pain or gelling on starting to move}
  parents: [joint_pain]
  zh: [(起步|启动|始动)痛, 久坐(后|)(起立|站起|起身)~(痛|僵), 胶着, 刚(站起|起身|起步|开始走)~(痛|疼)]
  en: [gelling phenomenon, stiff~after (sitting|inactivity),
    (stiff|pain|sore)~(getting up|rising|standing up) from (chair|sitting)]
stair_pain:
  name: {zh: 上下楼或下蹲时痛, en: Pain on stairs or squatting}
  parents: [walking_worse]
  zh: [(上下楼|下楼|上下台阶|蹲起|下蹲)~(痛|疼|加重|受限|明显), (上下楼|下楼)~(困难|费力), 蹲不下,
    (爬楼|上楼|爬山)~(膝|腿)~(痛|疼), (下蹲|蹲起)(困难|费力)~膝]
  en: [(pain|worse|hurts)~(squatting|kneeling|downstairs|descending stairs|down stairs),
    (knee|hip)~(worse|hurts|pain)~stairs]
polyarthritis:
  name: {zh: 多关节肿痛, en: Polyarthritis}
  parents: [joint_pain, joint_swelling]
  zh: [多(个|处|发|)关节(红|)肿(痛|胀), 多关节炎, (四肢|全身)(大小|多|)关节肿痛, (双手|双腕)~(双膝|双踝|双肘)~肿痛]
  en: [(multiple|several) swollen joints, swelling~multiple joints, symmetric arthritis,
    (swollen|painful) joints~(hands|wrists)~(knees|feet), (swelling|swollen)~(hands|wrists) and (feet|knees|ankles)]
polyarthralgia:
  name: {zh: 多关节痛, en: Pain in many joints}
  parents: [joint_pain]
  zh: [(多个|多处|多|全身|四肢|周身)(大小|)关节(疼痛|痛|疼|酸痛), 浑身关节~(痛|疼)]
  en: [(pain|ache)~(multiple|several|many|all) joints, diffuse joint pain, joints~(ache|hurt) all over]
monoarthritis:
  name: {zh: 单关节红肿热痛, en: Single hot swollen joint}
  kind: sign
  parents: [joint_pain, joint_swelling]
  zh: [单关节(炎|肿痛), 关节红(、|)肿(、|)热(、|)痛]
  en: [monoarticular, hot swollen joint, (hot|red)~swollen (right |left |)(knee|ankle|wrist|elbow|joint),
    (knee|ankle|wrist|joint)~(hot|red) and swollen, (knee|ankle|wrist|joint)~swollen and (hot|red|warm)]
joint_crepitus:
  name: {zh: 关节摩擦感, en: Joint crepitus}
  kind: sign
  zh: [(关节|活动|屈伸|髌下|髌股)~摩擦(感|音), 咯吱, 膝~(嘎吱|沙沙|咔咔)]
  en: [crepitus~(knee|joint|motion|movement|flexion), (knee|joint|patellofemoral)~(crepitus|grinding|creak|grating),
    (grinding|grating|crunching|creaking)~(knee|joint|hip)]
  hpo: HP:0034431
patellar_tap:
  name: {zh: 浮髌试验阳性, en: Patellar tap}
  kind: sign
  parents: [knee_effusion]
  zh: [浮髌(试验|实验|征)]
  en: [ballottable patella, bulge sign]
patellar_grind:
  name: {zh: 髌骨研磨试验阳性, en: Positive patellar grind}
  kind: sign
  zh: [(髌骨研磨|髌骨摩擦|磨髌|压髌|髌骨加压)(试验|实验)]
  en: [clarke's (test|sign)]
anterior_knee_pain:
  name: {zh: 膝前痛, en: Anterior knee pain}
  parents: [knee_pain]
  zh: [(膝前|髌后|髌骨后)~(痛|疼), 膝盖(前面|前方|骨下)~(痛|疼)]
  en: [pain~(front of knee|behind kneecap|around kneecap|behind patella), retropatellar pain,
    (ache|aching|sore)~(front of knee|kneecap), (cinema|theatre|moviegoer) sign]
tibial_tubercle_pain:
  name: {zh: 胫骨结节肿痛, en: Tender tibial tubercle}
  kind: sign
  parents: [knee_pain]
  zh: [胫骨(结节|粗隆)]
  en: [tibial (tubercle|tuberosity), (bump|lump) below (knee|kneecap)]
knee_varus_valgus:
  name: {zh: 膝内翻或外翻畸形, en: Varus or valgus knee}
  kind: sign
  parents: [knee_deformity]
  zh: [膝(关节|)(呈|轻度|)(内|外)翻, (O|X)(型|形)腿, 罗圈腿]
  en: [genu (varum|valgum), (varus|valgus) (deformity|alignment), bow legs, knock knees]
popliteal_mass:
  name: {zh: 腘窝包块, en: Lump behind the knee}
  kind: sign
  parents: [knee_mass]
  zh: [腘窝~(包块|肿物|肿块|囊性), 膝(关节|盖|)后~(包块|肿物|肿块), (腿弯|膝窝|腿窝)~(包|疙瘩|鼓)]
  en: [(lump|swelling|mass|bulge|fullness)~(behind knee|back of knee|popliteal fossa),
    (behind knee|back of knee)~(lump|swelling|bulge)]
faber_sign:
  name: {zh: 4字试验阳性, en: Positive FABER test}
  kind: sign
  zh: [(4|四)字(试验|实验|征), 4~字试验, patrick(征|试验)]
  en: [FABER, patrick's (test|sign)]
thomas_sign:
  name: {zh: 托马斯征阳性, en: Fixed flexion of the hip}
  kind: sign
  parents: [hip_restriction]
  zh: [thomas(征|试验), 托马斯(征|试验), 髋~屈曲挛缩]
  en: [thomas test]
hip_rotation_limited:
  name: {zh: 髋内旋外展受限, en: Limited hip rotation or abduction}
  kind: sign
  parents: [hip_restriction]
  zh: [内旋~受限, 髋~(外展|旋转)~受限, (盘腿|穿袜|穿鞋袜)~(困难|受限), (不能|无法)(盘腿|跷二郎腿)]
  en: [(limited|reduced|decreased|pain|restricted)~internal rotation, (limited|reduced) hip abduction,
    difficulty~(socks|tying shoes), (cannot|can't|trouble|struggles|hard)~(put on|putting on)~(socks|shoes),
    internal rotation~(limited|painful|reduced|restricted)]
trendelenburg_sign:
  name: {zh: 单足站立试验阳性, en: Trendelenburg sign}
  kind: sign
  zh: [trendelenburg征, 单(足|腿)(站立|独立)试验]
  en: [trendelenburg gait]
infant_hip_signs:
  name: {zh: 婴儿髋不稳体征, en: Unstable infant hip}
  kind: sign
  zh: [ortolani(征|试验|), barlow(征|试验), allis(征|), (臀纹|腿纹|皮纹)~不对称]
  en: [barlow (test|manoeuvre), galeazzi sign, asymmetric~(gluteal|thigh|skin) (fold|crease), hip clunk]
painful_arc:
  name: {zh: 肩疼痛弧或撞击征, en: Painful arc or impingement sign}
  kind: sign
  parents: [shoulder_pain]
  zh: [(疼|)痛弧, 撞击(试验|征), neer(征|试验), hawkins(征|试验|), (抬|举)(胳膊|手臂|手|肩)(时|就)~(痛|疼),
    外展~(60|120)~痛]
  en: [impingement (sign|test), neer (test|sign), (pain|worse)~overhead,
    (pain|hurts|painful)~(reaching up|raising arm|lifting arm|above head|above shoulder)]
cuff_weakness:
  name: {zh: 肩袖肌力试验阳性, en: Rotator cuff weakness}
  kind: sign
  parents: [shoulder_weakness]
  zh: [jobe(征|试验|), (空罐|落臂|垂臂|坠臂|抬离)(试验|征), (外展|上举|抬肩|抬臂)(无力|乏力|力弱), (胳膊|手臂)举不起]
  en: [empty can, drop arm, weak~(shoulder abduction|external rotation), arm drops,
    (cannot|can't|unable to) (hold|keep) arm (up|out|raised)]
shoulder_global_restriction:
  name: {zh: 肩各方向主被动活动受限, en: Active and passive shoulder movement both limited}
  kind: sign
  parents: [shoulder_restriction]
  zh: [肩~各(个|)方向~受限, 主(动|)(、|及|和|)被动(活动|)(均|)受限, (穿衣|摸背|背手)~(困难|受限|不能), 梳头~(受限|不能),
    (不能|无法)(梳头|摸背|背手), 外展(、|)(外旋|后伸|上举)~受限, 够不(到|着)后背]
  en: [(active and passive|passive and active)~(limited|restricted|reduced|motion),
    (cannot|can't|difficulty) (reach|reaching) behind,
    (cannot|can't|difficulty|trouble|struggles|unable)~(bra|back pocket|behind back),
    shoulder~(stiffer|frozen|seized up), (loss of|limited|restricted) passive external rotation]
lateral_epicondyle_pain:
  name: {zh: 肱骨外上髁痛, en: Pain at the lateral epicondyle}
  kind: sign
  parents: [elbow_pain]
  zh: [外上髁~(痛|疼), 肘(关节|部|)外侧~(痛|疼), (胳膊肘|肘)(外边|外面|外侧)~(痛|疼)]
  en: [(pain|tender|tenderness)~(lateral epicondyle|lateral elbow|outside of elbow|outer elbow), lateral elbow pain,
    (outside|outer side|outer part) of (right |left |)elbow, outer elbow]
mills_sign:
  name: {zh: 伸肌腱牵拉试验阳性, en: Pain on resisted wrist extension}
  kind: sign
  zh: [mills(征|试验), (伸肌腱|前臂伸肌)牵拉试验, 拧毛巾, 抗阻(伸腕|背伸),
    (端锅|端盆|提壶|扫地|拧衣服|拧瓶盖)~(痛|疼|明显|加重)]
  en: [resisted wrist extension, cozen, (pain|worse)~(gripping|shaking hands),
    (pain|hurts|worse)~(kettle|doorknob|door handle|wringing|backhand|screwdriver)]
radial_styloid_pain:
  name: {zh: 桡骨茎突处痛, en: Pain at the radial styloid}
  kind: sign
  parents: [wrist_pain]
  zh: [桡骨茎突~(痛|疼|肿|结节), 腕(关节|部|)桡侧~(痛|疼), (大拇指|拇指)(根|侧)~腕~(痛|疼), 手腕~(拇指|大拇指)(侧|那边)]
  en: [(pain|tender|tenderness)~(radial styloid|thumb side of wrist|radial side of wrist), radial wrist pain,
    thumb side of (right |left |)wrist, wrist~base of thumb, wrist~thumb side]
finkelstein_sign:
  name: {zh: 握拳尺偏试验阳性, en: Positive Finkelstein test}
  kind: sign
  zh: [finkelstein(征|试验|), 握拳尺偏]
  en: [eichhoff]
finger_triggering:
  name: {zh: 手指屈伸卡顿弹响, en: Finger catches on bending}
  parents: [finger_restriction]
  zh: [指~(弹响|卡住|卡顿|弹跳), 扳机(样|感), 指~(咔哒|咔嗒|咔吧|嘎嘣), 指~弯了~伸不直, 掰(一下|)~(才能伸|咔哒|咔嗒)]
  en: [(finger|thumb)~(lock|catch|click|stuck|snap), (pull|prise|force)~(finger|it) straight]
palmar_nodule:
  name: {zh: 掌指关节掌侧结节, en: Nodule at the base of a finger}
  kind: sign
  parents: [hand_mass]
  zh: [(掌横纹|掌指关节掌侧|掌骨头)~(结节|硬结|压痛)]
  en: [nodule~(base of finger|A1 pulley|palmar crease)]
median_numbness:
  name: {zh: 桡侧三指麻木, en: "Numb thumb, index and middle fingers"}
  parents: [finger_numbness]
  zh: [桡侧(三|3)(个|)(半|)(手|)指, 拇(指|)(、|)(示|食)(指|)(、|及|和|)中指~(麻|感觉), 正中神经(支配|分布)区,
    (大拇指|拇指)(、|)食指(、|和|)中指, 前三(个|根)手指]
  en: [(numb|numbness|tingling|paraesthesia)~thumb~(index|middle), first three (fingers|digits),
    median nerve distribution, thumb index and middle, thumb and (first|index) (two |and middle |)finger,
    (sparing|spares|except) little finger]
shaking_hand_relief:
  name: {zh: 甩手后减轻或夜间麻醒, en: Night numbness eased by shaking the hand}
  parents: [hand_numbness]
  zh: [甩手, 麻醒, 甩(一|)甩, (夜里|夜间|半夜)~手麻]
  en: [(shake|flick) (out |)(hand|wrist)~(relief|relieve|help), (relieved|better|improves)~shaking, flick sign,
    (shake|shaking) (hand|hands|it|them) out, has to shake (hand|wrist),
    (wakes|woken|waking)~(numb|tingling)~(hand|fingers)]
phalen_sign:
  name: {zh: 屈腕试验阳性, en: Positive Phalen test}
  kind: sign
  zh: [phalen(征|试验|), 屈腕试验, 腕掌屈试验]
  en: [carpal compression test]
  hpo: HP:0033673
tinel_sign:
  name: {zh: 神经叩击试验阳性, en: Tinel sign}
  kind: sign
  zh: [tinel(征|试验|), 神经(干|)叩击(试验|征), 蒂内尔征]
thenar_wasting:
  name: {zh: 大鱼际萎缩, en: Thenar wasting}
  kind: sign
  parents: [hand_wasting]
  zh: [(大|)鱼际(肌|)(轻度|明显|)萎缩, 对掌~(无力|受限|障碍)]
  en: [thenar~(atrophy|wasting), weak~thumb (abduction|opposition)]
first_step_heel_pain:
  name: {zh: 起步时足跟痛, en: Heel pain on the first steps}
  parents: [heel_pain]
  zh: [(下地|下床|起床)~第一(步|脚), 跟骨(内侧|)结节~压痛, (早上|晨起|起床)~(脚后跟|足跟|脚跟)~(痛|疼),
    (刚|一)(下地|踩地|下床)~(痛|疼)]
  en: [first few steps, tender~(medial calcaneal|plantar fascia), heel~(out of bed|first thing)]
bunion:
  name: {zh: 踇趾向外偏斜, en: Big toe drifts outwards}
  kind: sign
  parents: [toe_deformity]
  zh: [(踇|拇)趾~(外偏|向外|偏斜), 第一跖骨头~(突出|隆起)]
  en: [big toe~(deviated|angled|pointing|drifting), bony bump~big toe]
bursal_swelling:
  name: {zh: 骨突处囊性肿胀, en: Swelling over a bursa}
  kind: sign
  parents: [swelling]
  zh: [(鹰嘴|肘后|髌前|坐骨结节)~(囊性|包块|肿物), 滑囊(积液|增厚)]
  en: [(swelling|lump)~(over olecranon|tip of elbow|front of kneecap), prepatellar swelling, bursal (fluid|swelling)]
heberden_nodes:
  name: {zh: 指间关节骨性膨大, en: Heberden or Bouchard nodes}
  kind: sign
  parents: [hand_joint_deformity]
  zh: [heberden(结节|), bouchard(结节|), (赫伯登|布夏尔)结节, 骨性(膨大|肥大), 指~关节~(变粗|粗大),
    指~(末节|远端)~(硬结|骨性|结节)]
  en: [bony (enlargement|swelling|nodules), (knobbly|knobby|gnarled) (fingers|joints|knuckles),
    (hard|bony) (lumps|bumps)~finger]
distal_finger_joint_pain:
  name: {zh: 远端指间关节受累, en: Distal finger joints involved}
  parents: [hand_joint_pain]
  zh: [远(端|侧)指间关节~(痛|疼|肿)]
  en: [DIP, distal interphalangeal, (end|last) joints of fingers, joints (nearest|closest to|near) (nails|fingertips)]
proximal_hand_joint_arthritis:
  name: {zh: 掌指及近端指间关节肿痛, en: Knuckle and middle finger joints involved}
  parents: [hand_joint_pain, hand_joint_swelling]
  zh: [(掌指|近端指间|近侧指间)关节~(肿痛|肿胀), 梭形肿胀, 双手(小|指|)关节~(肿痛|肿胀)]
  en: [MCP, PIP, metacarpophalangeal, proximal interphalangeal, small joints of (both |)hands]
rheumatoid_deformity:
  name: {zh: 尺偏或天鹅颈畸形, en: Ulnar drift or swan-neck deformity}
  kind: sign
  parents: [hand_joint_deformity]
  zh: [尺(侧|)偏(斜|畸形|移), (天|)鹅颈, (纽|钮)扣花]
  en: [ulnar (deviation|drift), swan neck, boutonniere]
rheumatoid_nodules:
  name: {zh: 类风湿结节, en: Rheumatoid nodules}
  kind: sign
  parents: [skin_mass]
  zh: [(肘|鹰嘴|伸侧|伸面)~皮下结节]
  en: [nodules~(extensor|elbows|olecranon)]
  hpo: HP:6000418
tophi:
  name: {zh: 痛风石, en: Tophi}
  kind: sign
  parents: [skin_mass]
  zh: [痛风结节, (耳廓|耳轮)~结节, (石灰|白垩|牙膏)样]
  en: [tophus, tophaceous, chalky]
purine_trigger:
  name: {zh: 高嘌呤饮食后, en: After purine-rich food}
  kind: exposure
  zh: [(海鲜|动物内脏|啤酒|火锅|浓汤)后, (进食|吃|食用)~动物内脏, 高嘌呤,
    (吃|进食|喝|饮)(了|)~(海鲜|啤酒)~(关节|足|脚|趾)]
  en: [purine, (red meat|steak|organ meat)~(beer|wine|seafood), beer~(steak|seafood),
    (barbecue|feast|banquet|seafood)~beer]
dactylitis:
  name: {zh: 腊肠指趾, en: Dactylitis}
  kind: sign
  parents: [swelling]
  zh: [腊肠(样|状|)(指|趾), (指|趾)~腊肠]
  en: [sausage (digit|finger|toe|shaped digit|like)]
enthesitis:
  name: {zh: 附着点炎, en: Enthesitis}
  kind: sign
  zh: [附着点(压痛|疼痛), 肌腱端炎]
  en: [enthesopathy]
  hpo: HP:0100686
inflammatory_back_pain:
  name: {zh: 炎性腰背痛, en: Inflammatory back pain}
  parents: [back_pain]
  zh: [(腰|背)~晨僵, 休息(后|)(不能|不|无)缓解~活动, (夜间|后半夜)~翻身困难, 交替性臀(部|区|)(痛|疼痛),
    (腰|背)~活动(后|开)~(减轻|缓解|好转), 后半夜~(痛|疼)]
  en: [(back pain|stiffness)~(improves|better)~(exercise|activity), alternating buttock pain, second half of night,
    (loosens|eases|improves)~(gets|getting|get) moving, (back|stiffness)~(worse|worsens) (with|after) rest]
spinal_mobility_reduced:
  name: {zh: 脊柱及胸廓活动度下降, en: Reduced spinal mobility}
  kind: sign
  parents: [back_restriction]
  zh: [schober(试验|征|), 枕墙距, 指地距, 胸廓(活动度|扩张度)~(减|受限|下降), 脊柱强直, (腰椎|脊柱)~各(个|)方向~受限]
  en: [(reduced|limited|decreased) chest expansion, occiput to wall,
    (reduced|limited) (lumbar|spinal) (flexion|mobility)]
sacroiliitis:
  name: {zh: 骶髂关节炎, en: Sacroiliitis}
  kind: imaging
  zh: [骶髂关节~(模糊|侵蚀|破坏|硬化|融合|狭窄|变窄|毛糙|虫蚀)]
  en: [sacroiliac~(erosion|sclerosis|fusion|inflammation), (erosion|sclerosis|fusion)~sacroiliac]
  hpo: HP:0012317
bamboo_spine:
  name: {zh: 脊柱竹节样变, en: Bamboo spine}
  kind: imaging
  zh: [竹节(样|状), 椎体方形变, 方(形|)椎]
  en: [syndesmophyte, squaring of vertebra]
osteophytes:
  name: {zh: 骨赘, en: Osteophytes}
  kind: imaging
  zh: [骨质增生, 骨刺, 唇样(增生|变), (髁间棘|髁间嵴|髁间隆起|边缘)变尖]
  en: [bone spur, spurring]
  incidental: true
joint_space_narrowing:
  name: {zh: 关节间隙变窄, en: Joint-space narrowing}
  kind: imaging
  zh: [(关节|内侧|外侧)间隙~(变窄|狭窄|消失)]
  en: [joint space~(narrow|loss), (narrowing|loss)~joint space]
subchondral_sclerosis:
  name: {zh: 软骨下硬化或囊变, en: Subchondral sclerosis}
  kind: imaging
  zh: [(软骨下|关节面)~(硬化|囊性变|囊变)]
  en: [subchondral cyst]
joint_erosions:
  name: {zh: 关节骨侵蚀, en: Joint erosions}
  kind: imaging
  zh: [骨(质|)侵蚀, 关节面~(破坏|侵蚀|虫蚀)]
  en: [(marginal|periarticular|bony|bone|articular) erosion, erosive (change|arthritis)]
synovial_thickening:
  name: {zh: 滑膜增厚, en: Synovial thickening}
  kind: imaging
  zh: [滑膜(增生|炎), 血管翳]
  en: [synovitis, pannus, boggy joint]
pencil_in_cup:
  name: {zh: 笔帽样畸形, en: Pencil-in-cup change}
  kind: imaging
  parents: [joint_erosions]
  zh: [(笔帽|铅笔帽|笔套)(样|状|征)]
  en: [pencil in cup]
urate_deposits:
  name: {zh: 尿酸盐结晶, en: Urate crystals}
  kind: lab
  zh: [尿酸(盐|钠)~(结晶|沉积), 双轨征, 针(状|形)结晶, 负性双折光]
  en: [negatively birefringent, negative birefringence, needle shaped, monosodium urate, double contour]
cpp_crystals:
  name: {zh: 焦磷酸钙结晶或软骨钙化, en: Pyrophosphate crystals or chondrocalcinosis}
  kind: lab
  zh: [焦磷酸(钙|盐)(结晶|晶体), (半月板|关节软骨)~钙化, 菱形(结晶|晶体)]
  en: [positively birefringent, positive birefringence, rhomboid, chondrocalcinosis]
purulent_joint_fluid:
  name: {zh: 脓性关节液, en: Purulent joint fluid}
  kind: lab
  parents: [joint_effusion]
  zh: [关节(腔|)(穿刺|液)~(脓|混浊|浑浊)]
  en: [(synovial|joint) (fluid|aspirate)~(purulent|turbid|cloudy|cocci),
    (purulent|turbid|cloudy) (synovial|joint) fluid]
femoral_head_collapse:
  name: {zh: 股骨头塌陷囊变, en: Femoral head collapse}
  kind: imaging
  zh: [股骨头~(塌陷|变扁|扁平|囊性变|囊变|密度不均|密度增高|碎裂), 双线征]
  en: [double line sign, femoral head~(collapse|flattening|sclerosis|fragmentation), (flattening|collapse)~femoral head,
    subchondral (lucency|collapse)]
shallow_acetabulum:
  name: {zh: 髋臼浅平, en: Shallow acetabulum}
  kind: imaging
  zh: [髋臼~(变浅|浅平|覆盖不|指数增大), (shenton|沈通)(氏|)线~(不连续|中断)]
  en: [acetabular (index|undercoverage)]
  hpo: HP:0003182
low_bone_density:
  name: {zh: 骨密度降低, en: Low bone density}
  kind: imaging
  zh: [骨(密度|量)~(减低|下降|减少|低下), 骨小梁~(稀疏|变细)]
  en: [osteopenia, (low|reduced|decreased) bone mineral density, demineralisation]
  incidental: true

# Bone infection and tumours
bone_destruction:
  name: {zh: 骨质破坏, en: Bone destruction}
  kind: imaging
  zh: [溶骨(性|), 骨破坏, 虫蚀(样|状)(破坏|改变), 骨质缺损]
  en: [(lytic|osteolytic|destructive|lucent|radiolucent) (bone |)lesion, osteolysis, cortical destruction, moth eaten,
    bony destruction]
multiple_bone_lesions:
  name: {zh: 多发骨病灶, en: Multiple bone lesions}
  kind: imaging
  zh: [多(发|处)~(骨质破坏|放射性浓聚|核素浓聚|骨代谢), 成骨性(改变|病灶)]
  en: [multiple~(lytic|sclerotic|osteolytic|blastic) lesions, osteoblastic lesion,
    bone scan~(multiple|increased uptake)]
periosteal_reaction:
  name: {zh: 骨膜反应, en: Periosteal reaction}
  kind: imaging
  zh: [骨膜(增生|新生骨|增厚|掀起)]
  en: [periosteal (elevation|new bone|thickening), periostitis]
  hpo: HP:0031485
codman_triangle:
  name: {zh: Codman三角或日光射线征, en: Codman triangle or sunburst}
  kind: imaging
  parents: [periosteal_reaction]
  zh: [codman(三角|), 骨膜三角, 日光(射线|放射), (肿|)瘤骨, 放射状骨针]
  en: [sunburst, sun ray]
onion_skin_periosteum:
  name: {zh: 葱皮样骨膜反应, en: Onion-skin periosteum}
  kind: imaging
  parents: [periosteal_reaction]
  zh: [(洋|)葱皮(样|状)]
  en: [onion skin, lamellated]
soap_bubble_lesion:
  name: {zh: 骨端偏心膨胀性破坏, en: Eccentric soap-bubble lesion}
  kind: imaging
  parents: [bone_destruction]
  zh: [(肥|)皂泡(样|状), 偏心(性|)~(破坏|溶骨|膨胀)]
  en: [soap bubble, eccentric~(lytic|expansile)]
central_bone_lucency:
  name: {zh: 干骺端边界清楚的透亮区, en: Well-defined central lucency of bone}
  kind: imaging
  parents: [bone_destruction]
  zh: [(圆形|椭圆形|囊状|囊性)~(透亮区|透亮影|透光区), 骨皮质~变薄, 骨片陷落]
  en: [fallen (fragment|leaf), well defined~(lucent|lucency), thinning~bony cortex]
bony_outgrowth:
  name: {zh: 骨性突起, en: Bony outgrowth}
  kind: imaging
  parents: [bone_mass]
  zh: [骨性(隆起|肿块|包块|肿物|凸起), 背(向|离)关节, 软骨帽]
  en: [cartilage cap, (pedunculated|sessile) bony, bony (projection|protuberance)]
bone_nidus: {name: {zh: 瘤巢, en: Nidus}, kind: imaging, en: [radiolucent nidus]}
sequestrum:
  name: {zh: 死骨, en: Sequestrum}
  kind: imaging
  zh: [骨包壳, 死腔]
  en: [involucrum, sequestra, dead bone]
metaphyseal_lesion:
  name: {zh: 干骺端病变, en: Metaphyseal site}
  kind: sign
  zh: [干骺端, 股骨下段, 股骨远端, 股骨远段, 胫骨(上|近)(端|段)]
  en: [metaphysis, metaphyseal, distal femur, proximal tibia]
sinus_tract:
  name: {zh: 窦道, en: Discharging sinus}
  kind: sign
  zh: [反复(破溃|)流脓]
  en: [sinus tract, draining sinus]
  hpo: HP:6000095
veins_over_mass:
  name: {zh: 肿块表面静脉怒张, en: Dilated veins over a mass}
  kind: sign
  parents: [mass]
  zh: [(表面|局部)~静脉(怒张|显露|扩张), 皮温(高|升高|增高)~静脉怒张]
  en: [(dilated|prominent) veins over]
night_pain:
  name: {zh: 夜间痛, en: Night pain}
  parents: [night_worse, pain]
  zh: [夜间(疼痛|疼), 夜痛, (痛|疼)醒, (痛|疼)得睡不着, (痛|疼)~影响睡眠, (痛|疼)~(夜不能寐|无法入睡|难以入睡|不能入睡),
    夜(里|晚)~(痛|疼)得]
  en: [nocturnal pain, pain~(wakes|keeps)~(night|awake|sleep), (woken|wakes|woke|awakened)~(by|with|in) pain,
    (cannot|can't) (lie|sleep) on (that|affected) (side|shoulder)]
aspirin_relief:
  name: {zh: 水杨酸类可止痛, en: Relieved by aspirin}
  kind: qualifier
  parents: [analgesic_better]
  zh: [(阿司匹林|水杨酸)~(缓解|止痛)]
  en: [(relieved|responds)~aspirin]
soft_mobile_lump:
  name: {zh: 质软可推动的肿块, en: Soft mobile lump}
  kind: sign
  parents: [mass]
  zh: [(肿物|肿块|包块)~(质软|柔软|质地软), 分叶状~质软, 脂肪(密度|信号|回声), (疙瘩|包)~(软软|软的), 质软~分叶,
    质(地|)(柔|)软~活动(度|)(好|可|良好)]
  en: [soft~(lump|mass|nodule), doughy, squishy, (lump|mass)~(soft|rubbery)~(mobile|moves|movable),
    (slips|moves|rolls) (easily |)under (skin|fingers)]
deep_soft_tissue_mass:
  name: {zh: 深部软组织肿块, en: Deep soft-tissue mass}
  kind: sign
  parents: [mass]
  zh: [软组织(肿块|肿物|包块|占位), 肌(肉|)(内|间)~(肿块|肿物|占位)]
  en: [soft tissue mass, intramuscular mass]

# Connective tissue disease and vasculitis
malar_rash:
  name: {zh: 蝶形红斑, en: Malar rash}
  kind: sign
  parents: [face_rash]
  zh: [(蝶|蝴蝶)(形|状|型|)(红斑|皮疹|斑), (颧部|双颧|面颊部|两颊)~红斑, (脸上|面部|面颊)~蝴蝶,
    (鼻梁|鼻背)~(两颊|面颊|双颊)~红]
  en: [butterfly rash, butterfly distribution, malar erythema, rash~cheeks~nose, (redness|erythema)~bridge of nose,
    rash~bridge of nose, (sparing|spares) nasolabial]
  hpo: HP:0025300
discoid_rash:
  name: {zh: 盘状红斑, en: Discoid rash}
  kind: sign
  parents: [rash]
  zh: [盘状皮(疹|损)]
  en: [discoid (lesion|plaque)]
photosensitivity:
  name: {zh: 光过敏, en: Photosensitivity}
  parents: [sunlight_worse]
  zh: [光敏(感|), (日光|阳光|紫外线)过敏, (日晒|晒太阳)后~(皮疹|红斑), 一晒(太阳|)就, 见(光|太阳)~(起疹|发红|加重)]
  en: [photosensitive, rash~sun, (rash|skin)~(sunlight|sunshine|being outdoors), sensitive to sun]
  hpo: HP:0000992
raynaud_phenomenon:
  name: {zh: 雷诺现象, en: Raynaud phenomenon}
  zh: [雷诺(氏|)(征|现象), (遇冷|受凉|受冷|冷水)~(变白|发白|苍白|变紫|发紫), (手指|双手|指端)~(变白|发白)~(紫|红),
    手(指|)~(一冷|天冷|冬天)~(变白|发白|发紫), 变白(、|)变紫]
  en: [raynaud, fingers~(turn|go|become)~(white|blue|pale), triphasic colour,
    (fingers|fingertips|hands)~(white|blue|blanch)~cold, white then blue, (fingers|hands) change colour]
  hpo: HP:0030880
sclerodactyly:
  name: {zh: 手指皮肤硬化, en: Sclerodactyly}
  kind: sign
  parents: [skin_hardening]
  zh: [指(端|)硬化, (手指|双手)~皮肤~(变硬|发硬|紧绷|增厚)]
  en: [(tight|thickened|shiny)~skin~(fingers|hands)]
  hpo: HP:0011838
skin_hardening:
  name: {zh: 皮肤变硬, en: Hard tight skin}
  kind: sign
  parents: [skin_thickening]
  zh: [皮肤~(发硬|硬化|紧绷|发紧|不易捏起|不能捏起), 蜡样光泽, 口周~(沟纹|皱纹), 口唇变薄, 不易捏起, 捏不起, 张口变小,
    面具(样|)脸~硬]
  en: [skin (tightening|tightness|hardening), (taut|tight) skin, microstomia,
    skin~(feels|become|became|getting) (tight|hard|taut), (difficult|hard|unable) to pinch, mouth~(smaller|puckered)]
puffy_fingers:
  name: {zh: 手指弥漫肿胀, en: Puffy fingers}
  kind: sign
  parents: [finger_swelling]
  zh: [肿胀手, 双手(弥漫性|)肿胀]
  en: [puffy hands]
digital_pitting:
  name: {zh: 指端溃疡或凹陷瘢痕, en: Fingertip ulcers or pits}
  kind: sign
  parents: [finger_ulcer]
  zh: [指(端|尖|腹)~(凹陷|瘢痕)]
  en: [digital (ulcer|pitting|pits)]
calcinosis:
  name: {zh: 皮下钙质沉着, en: Calcinosis}
  kind: sign
  zh: [(皮下|皮肤)钙(化|质沉积)]
  en: [subcutaneous calcification]
  hpo: HP:0003761
heliotrope_rash:
  name: {zh: 眼睑紫红色斑, en: Heliotrope rash}
  kind: sign
  parents: [face_rash]
  zh: [向阳(性|)(疹|皮疹|红斑), (眼睑|眶周|眼周|上睑)~(紫红|红斑), (眼皮|眼圈)~(紫|发紫)]
  en: [heliotrope, (violaceous|purple|lilac)~(eyelid|periorbital), (eyelids|around eyes)~(purple|violet|lilac|purplish),
    (purplish|violet) rash~(eyes|eyelids)]
  hpo: HP:0040324
gottron_papules:
  name: {zh: Gottron征, en: Gottron papules}
  kind: sign
  parents: [hand_rash]
  zh: [gottron(疹|丘疹|), (高春|戈特隆)(征|疹), 关节(伸侧|伸面)~(红斑|丘疹|紫红), 技工手,
    (指间|掌指)关节~(紫红|红斑|脱屑)]
  en: [(papule|rash|plaque)~knuckles, mechanic's hands, (bumps|patches)~knuckles]
  hpo: HP:0025508
shawl_sign:
  name: {zh: 披肩征或V形疹, en: Shawl or V sign}
  kind: sign
  parents: [rash]
  zh: [披肩(征|样), V(形|字|型|)(区|征|疹)]
  en: [shawl (sign|distribution), v sign]
girdle_pain:
  name: {zh: 肩带及骨盆带疼痛僵硬, en: Shoulder and hip girdle aching}
  parents: [muscle_pain]
  zh: [(肩胛带|骨盆带|肩带)~(痛|僵), 近端肌(肉|)(疼痛|痛|酸痛), (双肩|两肩|肩)~(双髋|髋部|臀部)~(痛|僵)]
  en: [(shoulder|pelvic|hip) girdle, (pain|stiffness|ache)~shoulders and (hips|thighs),
    (shoulder and hip|hip and shoulder) (pain|stiffness), (stiff|sore|achy)~shoulders and (hips|thighs|buttocks),
    shoulders and (hips|thighs)~(ache|stiff|pain|sore)]
muscle_inflammation_biopsy:
  name: {zh: 肌活检示肌炎, en: Myositis on muscle biopsy}
  kind: imaging
  zh: [束周萎缩, 肌(肉|)活检~(炎|坏死), 肌纤维~(变性|坏死)]
  en: [perifascicular, endomysial (inflammation|infiltrate), perimysial]
needs_water_to_swallow:
  name: {zh: 进干食需用水送, en: Needs water to swallow dry food}
  parents: [mouth_dryness]
  zh: [(干食|干性食物|固体食物|馒头)~水(送|冲), 唾液(减少|少), 猖獗(性|)龋, 牙齿~(片状|小片|块状)脱落,
    (吃|咽)~(饼干|馒头|干的)~(喝水|就水)]
  en: [(water|liquids)~swallow~(dry|food), rampant caries, reduced saliva,
    (sip|drink|water)~(crackers|biscuits|dry food), (cannot|can't|difficulty)~swallow~(crackers|dry food)]
salivary_lymphocytic_foci:
  name: {zh: 唇腺灶性淋巴细胞浸润, en: Lymphocytic foci in a lip gland}
  kind: imaging
  zh: [唇腺~淋巴细胞]
  en: [focal lymphocytic sialadenitis, (lip|salivary gland) biopsy~lymphocytic]
jaw_claudication:
  name: {zh: 咀嚼时下颌酸痛, en: Jaw claudication}
  parents: [jaw_pain, chewing_worse]
  zh: [(下颌|颌|咀嚼肌)(间歇性|)(跛行|运动障碍), 咀嚼(暂停|疲劳), (嚼|咀嚼)~(腮帮|下巴|咬肌)~(酸|累)]
  en: [jaw~(pain|ache|tires|fatigue)~chewing, jaw~(tired|cramp|hurts|sore)~(chew|eating), (pain|ache)~jaw~chewing,
    stop chewing]
  hpo: HP:0030164
temporal_artery_abnormal:
  name: {zh: 颞动脉增粗触痛, en: Tender thickened temporal artery}
  kind: sign
  parents: [temple_tenderness]
  zh: [颞(浅|)动脉~(增粗|压痛|触痛|怒张|变硬|搏动减弱|晕), 太阳穴~(血管|青筋)~(粗|硬|鼓)]
  en: [temporal artery~(tender|thickened|nodular|prominent|pulseless|halo),
    (tender|thickened|prominent|nodular)~temporal artery, (cord like|beaded|hard|swollen) (vessel|artery)~temple]
large_artery_wall_thickening:
  name: {zh: 大动脉管壁环形增厚, en: Thickened wall of the aorta or its branches}
  kind: imaging
  zh: [(主动脉|锁骨下动脉|颈总动脉)~(管壁|环形)~增厚, 锁骨下动脉~(狭窄|闭塞), 通心粉征]
  en: [(aortic|arterial) wall thickening, subclavian~(stenosis|occlusion)]
microaneurysms_visceral:
  name: {zh: 内脏动脉多发微动脉瘤, en: Visceral microaneurysms}
  kind: imaging
  zh: [(肾|肠系膜|肝)动脉~(微|小)动脉瘤]
  en: [(renal|mesenteric)~microaneurysm, angiography~microaneurysm]
vasculitis_on_biopsy:
  name: {zh: 活检示血管炎, en: Vasculitis on biopsy}
  kind: imaging
  zh: [(坏死性|白细胞碎裂性|肉芽肿性)(小|)血管炎, 纤维素样坏死]
  en: [(leukocytoclastic|necrotising|granulomatous) vasculitis, fibrinoid necrosis]
saddle_nose:
  name: {zh: 鞍鼻, en: Saddle nose}
  kind: sign
  parents: [nose_deformity]
  zh: [鼻梁塌陷, 鼻中隔穿孔]
  en: [nasal septal perforation, collapse~nasal bridge]
  hpo: HP:0011120
auricular_chondritis:
  name: {zh: 耳廓软骨红肿, en: Inflamed ear cartilage}
  kind: sign
  parents: [ear_swelling, ear_redness]
  zh: [耳(廓|郭)~(红肿|塌陷), 菜花耳, 松软耳]
  en: [sparing~(earlobe|ear lobe), floppy ear, cauliflower ear]
pathergy:
  name: {zh: 针刺反应阳性, en: Pathergy}
  kind: sign
  zh: [针刺(反应|试验), (针眼|针刺处|注射部位)~脓疱]
  en: [pustule~(venepuncture|needle)]
evanescent_rash:
  name: {zh: 随发热出没的皮疹, en: Rash that comes with the fever}
  kind: sign
  parents: [rash]
  zh: [热退疹(退|消), 疹随热(出|退), 热出疹出, 皮疹~热退~(消退|消失), (橘红|三文鱼)色(皮疹|斑疹|斑丘疹),
    (发热|发烧)时~(皮疹|出疹)~(退|消)]
  en: [salmon (pink|coloured)~rash, evanescent, rash~(appears|comes) with~fever, salmon (rash|patches)]
tender_points:
  name: {zh: 多处固定压痛点, en: Multiple tender points}
  kind: sign
  parents: [muscle_tenderness]
  zh: [(多处|多个|广泛)~压痛点]
  en: [tender points]
livedo:
  name: {zh: 网状青斑, en: Livedo}
  kind: sign
  parents: [rash]
  zh: [网状(紫斑|青紫)]
  en: [livedo (reticularis|racemosa)]
  hpo: HP:0033832
palpable_purpura:
  name: {zh: 可触性紫癜, en: Palpable purpura}
  kind: sign
  parents: [petechiae]
  zh: [(紫癜|出血点|瘀点)~高(出|于)皮(面|肤), (下肢|臀部|小腿)~紫癜, 紫癜样皮疹, (紫红|暗红)色~(皮疹|斑疹|丘疹)~高出,
    高出皮(面|肤)~不(褪|退)色, (小腿|双腿|下肢)~(紫红色|紫色)(皮疹|斑点|点)]
  en: [(raised|nonblanching|non blanching) purpuric, (purpura|purpuric)~(legs|buttocks|lower extremities),
    (raised|palpable)~(purple|purplish)~(spots|rash), (purple|bruise like)~(spots|rash)~(buttocks|legs)]
  hpo: HP:0031363
foot_drop:
  name: {zh: 足下垂, en: Foot drop}
  kind: sign
  parents: [foot_weakness]
  zh: [垂足, 跨(阈|越)步态, (足|踝|踝关节)~背(伸|屈)~(无力|不能|障碍), (不能|无法)(勾|抬)脚, 脚(尖|背)抬不起,
    走路~(拖|踢)脚尖]
  en: [footdrop, steppage, high stepping, weak~(ankle|foot) dorsiflexion, (cannot|unable to) dorsiflex,
    (foot|toes)~(slaps|drags|catches)~(walk|ground|floor),
    (cannot|can't|unable to) (lift|raise) (front of |right |left |)foot]
  hpo: HP:0009027

# Single words for composed findings
joint_pain:
  name: {zh: 关节疼痛, en: Joint pain}
  zh: [关节炎]
  en: [arthralgia, arthritis, achy joints]
  of: [joint, pain]
  hpo: HP:0002829
muscle_pain: {name: {zh: 肌肉疼痛, en: Muscle pain}, zh: [肌痛], en: [myalgia], of: [muscle, pain], hpo: "HP:0003326"}
back_pain: {name: {zh: 背部疼痛, en: Back pain}, en: [backache, bad back], of: [back, pain], hpo: "HP:0003418"}

# Umbrella names, which say nothing of the joint or the type
osteoarthritis:
  name: {zh: 骨关节炎, en: Osteoarthritis}
  kind: history
  zh: [骨性关节炎, 骨关节病, (退行性|增生性|老年性)(骨|)关节(炎|病)]
  en: [degenerative (joint disease|arthritis), osteoarthrosis, wear and tear arthritis, OA]
  hpo: HP:0002758
cervical_spondylosis:
  name: {zh: 颈椎病, en: Cervical spondylosis}
  kind: history
  zh: [颈椎(综合征|退行性病变), 混合型颈椎病]
  en: [cervical (disc|disk) disease]
  hpo: HP:0008480

# Further signs of limb and spine disorders
joint_blew_up:
  name: {zh: 关节迅速肿起, en: Joint swelled quickly}
  parents: [joint_swelling]
  zh: [(膝|踝|关节)~(迅速|很快|立即|当即)肿]
  en: [(knee|ankle|joint|elbow)~(blew up|ballooned|puffed up|blown up)]
touch_intolerant_joint:
  name: {zh: 关节痛不可触, en: Joint too painful to touch}
  parents: [joint_tenderness, severe_pain]
  zh: [痛不可触, (被子|床单)~(碰|压)~(痛|疼)]
  en: [(bear|stand|tolerate|weight of|touch of)~(bedsheet|bed sheet|bedclothes|duvet),
    (will not|won't) let (anyone|me|us) bend]
weak_grip:
  name: {zh: 握力下降, en: Weak grip}
  parents: [hand_weakness]
  zh: [握力(减退|减弱|差), 拧不(开|动)]
  en: [(struggles|difficulty|trouble|cannot|can't|unable)~(open|opening) (jars|bottles), (poor|reduced|decreased) grip]
  hpo: HP:0033466
hair_brushing_pain:
  name: {zh: 梳头时头皮痛, en: Scalp hurts on combing}
  parents: [scalp_tenderness]
  zh: [梳头(时|)(头皮|)(疼|触痛)]
  en: [(hurts|painful|pain|sore|tender)~(brush|comb) hair, (brushing|combing) hair~(hurts|painful)]
medial_epicondyle_pain:
  name: {zh: 肱骨内上髁痛, en: Pain at the medial epicondyle}
  kind: sign
  parents: [elbow_pain]
  zh: [内上髁~(痛|疼), 肘(关节|部|)内侧~(痛|疼)]
  en: [medial epicondyle, (inside|inner side) of (right |left |)elbow~(pain|hurts|tender),
    (pain|ache)~(inner|medial) elbow, resisted wrist flexion]
palmar_cord:
  name: {zh: 掌部条索及屈指挛缩, en: Cord in the palm drawing a finger down}
  kind: sign
  parents: [hand_deformity]
  zh: [(手掌|掌心|掌部)~(条索|索条), (环指|无名指|小指)~屈曲挛缩]
  en: [(cord|band|thickening|puckering)~palm, (ring|little) finger~(curling|drawn|bent)~palm,
    (cannot|can't) lay~hand flat]
lateral_thigh_numbness:
  name: {zh: 大腿前外侧麻木, en: Numb or burning outer thigh}
  parents: [thigh_numbness]
  zh: [(大腿|股)(前|)外侧~(麻|感觉|烧灼|蚁走)]
  en: [(numb|numbness|tingling|burning)~(outer|lateral|anterolateral|outside of) (right |left |)thigh]
piriformis_tenderness:
  name: {zh: 梨状肌压痛, en: Piriformis tenderness}
  kind: sign
  parents: [buttock_tenderness]
  zh: [梨状肌~(压痛|紧张|条索), 臀(部|)深(部|处)~(痛|疼)]
  en: [(tender|tenderness)~(piriformis|sciatic notch), deep buttock pain, freiberg]
forefoot_pebble:
  name: {zh: 前足踩石子感, en: Feeling of a pebble under the forefoot}
  parents: [foot_pain]
  zh: [跖骨(头|)间~(痛|疼), 踩(着|到|)(小|)石子(感|一样), mulder征]
  en: [(pebble|marble|stone)~(shoe|ball of foot|walking on), mulder, third and fourth toes]
slipped_epiphysis:
  name: {zh: 股骨头骨骺向后下移位, en: Displaced femoral epiphysis}
  kind: imaging
  zh: [骨骺~(滑移|后下|移位), klein线]
  en: [(klein|klein's) line, epiphysis~(displaced|slipped), ice cream~cone, obligate external rotation]
persistent_fracture_line:
  name: {zh: 骨折线长期不消失, en: Fracture line persists}
  kind: imaging
  zh: [骨折(线|间隙)(仍|依然)(清晰|存在|可见), (断端|骨折端)~(硬化|萎缩), 髓腔(封闭|闭塞), 假关节形成]
  en: [persistent fracture (line|gap), sclerotic~fracture ends]
prosthetic_lucency:
  name: {zh: 假体周围透亮线, en: Lucency around a prosthesis}
  kind: imaging
  zh: [假体~(透亮|下沉|移位|骨溶解)]
  en: [periprosthetic (lucency|osteolysis), (implant|stem|cup) (subsidence|migration)]
ground_glass_bone:
  name: {zh: 骨内磨砂玻璃样改变, en: Ground-glass bone lesion}
  kind: imaging
  zh: [(髓腔|骨质|骨干)~(磨砂|磨|毛)玻璃, 牧羊(人|)(拐|手)杖]
  en: [shepherd's crook, ground glass (matrix|bone)]
enlarged_bones:
  name: {zh: 骨增粗变形, en: Enlarged thickened bones}
  kind: sign
  zh: [头(颅|围)~逐年增大, 帽子~(变小|变紧), 棉(絮|团)状~(颅骨|骨)]
  en: [cotton wool (skull|appearance), coarse trabecula, bowing of (tibia|shin|femur), hat no longer fits]
limb_colour_sweat_change:
  name: {zh: 患肢皮色及出汗改变, en: Colour and sweating change in one limb}
  kind: sign
  zh: [患(肢|手|足)~(多汗|皮肤发亮|忽冷忽热)]
  en: [(hand|foot|limb)~(shiny|mottled|blotchy)~(sweaty|sweating), (changes in|altered) (hair|nail) growth, sudomotor]
inturned_foot:
  name: {zh: 足内翻下垂畸形, en: Foot fixed down and inwards}
  kind: sign
  parents: [foot_deformity]
  zh: [(足|脚)~内翻(、|)(跖屈|下垂|内收), 脚(心|底|掌)(朝|向)内]
  en: [(foot|feet)~(inward|inwards) and (down|downward|downwards), equinovarus posture]
chair_rising_difficulty:
  name: {zh: 从坐位起立费力, en: Difficulty rising from a seat}
  parents: [proximal_weakness]
  en: [(harder|struggles|struggling)~(rise|get up|stand up) from (chair|toilet), push (up|off) with (arms|hands)~chair]
