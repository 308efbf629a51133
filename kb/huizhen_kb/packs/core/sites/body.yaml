# Each site and each of its features make one finding, `<site>_<feature>`.

# Head and neck
head:
  name: {zh: 头部, en: Head}
  zh: [头, 头部, 脑袋, 头颅, 颅脑, 头顶, 头壳]
  en: [head, skull, cranial]
  features: [discomfort, pain, tightness, injury, wound, bruising, fracture, tremor, radiation]
forehead:
  name: {zh: 前额, en: Forehead}
  parents: [head]
  zh: [前额, 额部, 额头, 眉弓]
  en: [forehead, frontal]
  features: [pain, tenderness]
temple:
  name: {zh: 颞部, en: Temple}
  parents: [head]
  zh: [颞部, 太阳穴, 颞侧, 颞区]
  en: [temple, temporal]
  features: [pain, tenderness]
occiput:
  name: {zh: 枕部, en: Occiput}
  parents: [head]
  zh: [枕部, 后脑, 后脑勺, 后枕部]
  en: [occiput, occipital, back of head]
  features: [pain]
scalp:
  name: {zh: 头皮, en: Scalp}
  zh: [头皮]
  en: [scalp]
  features: [tenderness, itch, rash, mass, wound, bruising]
face:
  name: {zh: 面部, en: Face}
  zh: [面部, 脸, 颜面, 面颊, 脸颊, 颊部, 颌面部, 头面部]
  en: [face, facial, cheek]
  features: [discomfort, pain, tenderness, swelling, oedema, redness, rash, blister, numbness, weakness, injury, mass, tightness, fracture]
sinus:
  name: {zh: 鼻窦区, en: Sinus}
  parents: [face]
  zh: [鼻窦, 鼻窦区, 上颌窦, 额窦, 副鼻窦]
  en: [sinus, sinuses, maxillary]
  features: [pain, tenderness, tightness]
eye:
  name: {zh: 眼, en: Eye}
  zh: [眼, 眼睛, 眼部, 眼球, 结膜, 眼眶, 眶周, 白眼球]
  en: [eye, ocular, eyeball, conjunctiva, conjunctival, orbit, orbital, retro orbital]
  features: [discomfort, pain, redness, itch, dryness, burning, discharge, injury, bruising, distension]
eyelid:
  name: {zh: 眼睑, en: Eyelid}
  zh: [眼睑, 眼皮, 睑缘, 上睑, 下睑, 眼周]
  en: [eyelid, lid, periorbital, around eyes]
  features: [pain, tenderness, swelling, oedema, redness, itch, mass]
ear:
  name: {zh: 耳, en: Ear}
  zh: [耳, 耳朵, 耳部, 耳内, 耳道, 外耳道, 耳廓]
  en: [ear, aural, ear canal, pinna]
  features: [discomfort, pain, tenderness, itch, discharge, bleeding, swelling, redness, blister, distension, tightness, radiation]
mastoid:
  name: {zh: 乳突区, en: Mastoid}
  zh: [乳突, 耳后]
  en: [mastoid, behind ear, postauricular]
  features: [pain, tenderness, swelling, redness]
nose:
  name: {zh: 鼻, en: Nose}
  zh: [鼻, 鼻子, 鼻部, 鼻腔, 鼻孔, 鼻骨]
  en: [nose, nasal, nostril]
  features: [discomfort, pain, itch, bleeding, dryness, mass, injury, deformity, fracture]
mouth:
  name: {zh: 口腔, en: Mouth}
  zh: [口腔, 嘴里, 嘴巴, 口内, 颊黏膜, 颊粘膜]
  en: [mouth, oral, buccal, palate]
  features: [discomfort, pain, ulcer, blister, dryness, mass, burning, bleeding]
lip:
  name: {zh: 口唇, en: Lip}
  zh: [唇, 口唇, 嘴唇, 口周, 唇部]
  en: [lip, perioral, around mouth]
  features: [swelling, numbness, blister, dryness, ulcer]
tongue:
  name: {zh: 舌, en: Tongue}
  parents: [mouth]
  zh: [舌, 舌头, 舌体]
  en: [tongue]
  features: [pain, swelling, ulcer, mass, wasting]
gum:
  name: {zh: 牙龈, en: Gum}
  parents: [mouth]
  zh: [牙龈, 齿龈, 牙床]
  en: [gum, gingiva, gingival]
  features: [pain, swelling, redness, bleeding]
tooth:
  name: {zh: 牙, en: Tooth}
  zh: [牙, 牙齿, 齿]
  en: [tooth, teeth, dental, molar]
  features: [pain, percussion_pain]
jaw:
  name: {zh: 下颌, en: Jaw}
  zh: [下颌, 下巴, 颌部, 颞下颌关节, 颌下]
  en: [jaw, mandible, temporomandibular joint, submandibular]
  features: [pain, tenderness, swelling, stiffness, radiation, mass, fracture]
parotid:
  name: {zh: 腮腺, en: Parotid}
  zh: [腮腺, 腮部, 耳下, 腮帮子, 耳垂下]
  en: [parotid]
  features: [pain, swelling, mass]
throat:
  name: {zh: 咽喉, en: Throat}
  zh: [咽, 咽部, 咽喉, 喉咙, 嗓子, 喉, 喉部, 喉头, 咽峡]
  en: [throat, pharynx, pharyngeal, oropharynx, larynx, laryngeal]
  features: [discomfort, pain, redness, itch, dryness, tightness, swelling, blister, mass, burning, radiation]
tonsil:
  name: {zh: 扁桃体, en: Tonsil}
  zh: [扁桃体, 扁桃腺]
  en: [tonsil, tonsillar]
  features: [enlargement, redness]
neck:
  name: {zh: 颈部, en: Neck}
  zh: [颈, 颈部, 脖子, 颈项, 项部, 颈椎, 颈后]
  en: [neck, cervical spine, nape]
  features: [discomfort, pain, tenderness, swelling, restriction, injury, mass, radiation, fracture, cyst, wound]
thyroid:
  name: {zh: 甲状腺, en: Thyroid}
  parents: [neck]
  zh: [甲状腺, 颈前]
  en: [thyroid, thyroid gland, front of neck, anterior neck]
  features: [pain, tenderness, enlargement, mass]

# Trunk
chest:
  name: {zh: 胸部, en: Chest}
  zh: [胸, 胸部, 胸口, 前胸, 胸前, 胸前区, 胸廓, 胸壁, 胸腔]
  en: [chest, thorax, thoracic, chest wall]
  features: [discomfort, pain, tenderness, tightness, burning, injury, wound, deformity, rash, radiation]
retrosternal:
  name: {zh: 胸骨后及心前区, en: Retrosternal}
  parents: [chest]
  zh: [胸骨后, 心前区, 心口, 胸骨中下段, 胸骨中段, 胸骨下段]
  en: [retrosternal, substernal, precordial, behind (sternum|breastbone), (central|mid) chest, (centre|middle) of chest]
  features: [discomfort, pain, tightness, burning]
sternum:
  name: {zh: 胸骨, en: Sternum}
  parents: [chest]
  zh: [胸骨]
  en: [sternum, sternal, breastbone]
  features: [tenderness, fracture]
rib:
  name: {zh: 肋部, en: Rib}
  parents: [chest]
  zh: [肋, 肋骨, 肋部, 肋间, 肋软骨, 胁肋]
  en: [rib, rib cage, costochondral, costal, intercostal]
  features: [pain, tenderness, fracture]
breast:
  name: {zh: 乳房, en: Breast}
  zh: [乳房, 乳腺, 左乳, 右乳, 双乳]
  en: [breast]
  features: [discomfort, pain, tenderness, swelling, redness, warmth, mass, cyst, enlargement, distension, ulcer]
nipple:
  name: {zh: 乳头, en: Nipple}
  zh: [乳头, 乳晕]
  en: [nipple, areola]
  features: [pain, discharge, bleeding, itch, ulcer, rash]
axilla:
  name: {zh: 腋窝, en: Axilla}
  zh: [腋窝, 腋下]
  en: [axilla, axillary, armpit, underarm]
  features: [pain, mass, rash]
abdomen:
  name: {zh: 腹部, en: Abdomen}
  zh: [腹, 腹部, 肚子, 肚, 腹腔, 腹壁, 肚皮]
  en: [abdomen, abdominal, belly, tummy, stomach, abd, gut]
  features: [discomfort, pain, tenderness, mass, distension, injury, wound, radiation, burning, rash]
whole_abdomen:
  name: {zh: 全腹, en: Whole abdomen}
  parents: [abdomen]
  zh: [全腹, 全腹部, 满腹, 整个(肚子|腹部)]
  en: [(diffuse|generalised|whole|entire) (abdomen|abdominal|belly), (all over|throughout) (abdomen|belly)]
  features: [pain, tenderness]
upper_abdomen:
  name: {zh: 上腹部, en: Upper abdomen}
  parents: [abdomen]
  zh: [上腹, 上腹部, 胃, 胃部, 胃区]
  en: [upper (abdomen|abdominal|belly|tummy|stomach)]
  features: [discomfort, pain, tenderness, mass, distension, burning]
epigastrium:
  name: {zh: 中上腹, en: Epigastrium}
  parents: [upper_abdomen]
  zh: [中上腹, 上中腹, 剑突下, 剑下, 心窝, 胃脘, 上腹正中]
  en: [epigastric, epigastrium, pit of stomach, upper (middle|central|mid) abdomen]
  features: [discomfort, pain, tenderness, mass, burning]
ruq:
  name: {zh: 右上腹, en: Right upper quadrant}
  parents: [upper_abdomen]
  zh: [右上腹, 右(侧|中)上腹, 右季肋, 右肋(缘|)下, 肝区, 胆囊区]
  en: [(right upper|upper right) (abdomen|abdominal|belly|tummy|stomach|quadrant|part of abdomen|side of abdomen), RUQ, right (hypochondrium|hypochondrial|subcostal), (under|below) right ribs]
  features: [discomfort, pain, tenderness, mass, percussion_pain]
luq:
  name: {zh: 左上腹, en: Left upper quadrant}
  parents: [upper_abdomen]
  zh: [左上腹, 左(侧|中)上腹, 左季肋, 左肋(缘|)下, 脾区]
  en: [(left upper|upper left) (abdomen|abdominal|belly|tummy|stomach|quadrant|part of abdomen|side of abdomen), LUQ, left (hypochondrium|hypochondrial|subcostal)]
  features: [discomfort, pain, tenderness, mass, injury]
umbilicus:
  name: {zh: 脐周, en: Periumbilical}
  parents: [abdomen]
  zh: [脐周, 脐部, 肚脐, 脐, 中腹]
  en: [periumbilical, umbilical, umbilicus, navel, belly button, (central|mid) (abdomen|abdominal)]
  features: [discomfort, pain, tenderness, mass, discharge, redness]
lower_abdomen:
  name: {zh: 下腹部, en: Lower abdomen}
  parents: [abdomen]
  zh: [下腹, 下腹部, 小腹, 小肚子, 盆腔]
  en: [lower (abdomen|abdominal|belly|tummy|stomach), pelvic, pelvis]
  features: [discomfort, pain, tenderness, mass, distension, tightness, radiation]
rlq:
  name: {zh: 右下腹, en: Right lower quadrant}
  parents: [lower_abdomen]
  zh: [右下腹, 右侧下腹, 右(侧|边|)小腹, 麦氏点, 右髂窝, 阑尾区]
  en: [(right lower|lower right) (abdomen|abdominal|belly|tummy|stomach|quadrant|part of abdomen|side of abdomen), RLQ, right iliac (fossa|region), McBurney's point]
  features: [discomfort, pain, tenderness, mass]
llq:
  name: {zh: 左下腹, en: Left lower quadrant}
  parents: [lower_abdomen]
  zh: [左下腹, 左侧下腹, 左(侧|边|)小腹, 左髂窝]
  en: [(left lower|lower left) (abdomen|abdominal|belly|tummy|stomach|quadrant|part of abdomen|side of abdomen), LLQ, left iliac (fossa|region)]
  features: [discomfort, pain, tenderness, mass]
suprapubic:
  name: {zh: 耻骨上区, en: Suprapubic}
  parents: [lower_abdomen]
  zh: [耻骨上, 膀胱区, 下腹正中]
  en: [suprapubic, hypogastric, hypogastrium]
  features: [discomfort, pain, tenderness, mass, distension]
back:
  name: {zh: 背部, en: Back}
  zh: [背, 背部, 后背, 脊背, 脊柱, 棘突, 椎体, 椎旁]
  en: [back, spine, spinal, vertebra, vertebral, paraspinal]
  features: [discomfort, pain, tenderness, percussion_pain, stiffness, restriction, deformity, injury, mass, rash, radiation, fracture]
upper_back:
  name: {zh: 肩胛及上背部, en: Upper back}
  parents: [back]
  zh: [肩胛, 肩胛区, 肩胛间区, 肩背, 胸椎]
  en: [upper back, mid back, interscapular, scapula, shoulder blade, thoracic spine]
  features: [pain, tenderness, radiation, fracture]
low_back:
  name: {zh: 腰部, en: Low back}
  parents: [back]
  zh: [腰, 腰部, 腰背, 腰背部, 腰骶, 腰骶部, 腰椎, 下背, 骶部]
  en: [(low|lower) back, lumbar, lumbosacral, sacral]
  features: [discomfort, pain, tenderness, percussion_pain, stiffness, restriction, injury, radiation, fracture]
flank:
  name: {zh: 侧腰及肾区, en: Flank}
  parents: [back]
  zh: [肾区, 侧腰, 腰腹, 腰腹部, 肋脊角, 胁腹, (左|右)(侧|)腰, (左|右)(侧|)腰部]
  en: [flank, loin, costovertebral angle, CVA, renal angle]
  features: [discomfort, pain, tenderness, percussion_pain, mass, bruising]
buttock:
  name: {zh: 臀部, en: Buttock}
  zh: [臀, 臀部, 屁股, 骶髂关节, 骶尾部, 尾骨]
  en: [buttock, gluteal, sacroiliac, coccyx, tailbone]
  features: [pain, tenderness, numbness, mass, rash, injury, radiation]
groin:
  name: {zh: 腹股沟, en: Groin}
  zh: [腹股沟, 腹股沟区, 大腿根]
  en: [groin, inguinal]
  features: [discomfort, pain, tenderness, swelling, mass, itch, rash, radiation]
anus:
  name: {zh: 肛门, en: Anus}
  zh: [肛门, 肛周, 肛旁, 肛缘, 肛管, 肛]
  en: [anus, anal, perianal, back passage]
  features: [discomfort, pain, tenderness, swelling, redness, itch, mass, discharge, distension, burning, ulcer]
perineum:
  name: {zh: 会阴, en: Perineum}
  zh: [会阴, 会阴部, 鞍区]
  en: [perineum, perineal, saddle]
  features: [discomfort, pain, swelling, numbness, injury, radiation]
genital:
  name: {zh: 外生殖器, en: Genital}
  zh: [生殖器, 外生殖器, 下体, 私处]
  en: [genital, genitalia]
  features: [pain, itch, ulcer, blister, rash, mass]
vulva:
  name: {zh: 外阴, en: Vulva}
  parents: [genital]
  zh: [外阴, 阴唇, 阴部, 阴道口]
  en: [vulva, vulvar, vulval, labia, labial]
  features: [discomfort, pain, itch, swelling, redness, burning, ulcer, mass, cyst]
vagina:
  name: {zh: 阴道, en: Vagina}
  parents: [genital]
  zh: [阴道]
  en: [vagina, vaginal]
  features: [discomfort, pain, bleeding, discharge, itch, dryness, burning, mass]
penis:
  name: {zh: 阴茎, en: Penis}
  parents: [genital]
  zh: [阴茎, 龟头, 包皮, 冠状沟]
  en: [penis, penile, glans, foreskin]
  features: [discomfort, pain, swelling, redness, itch, ulcer, mass]
urethra:
  name: {zh: 尿道, en: Urethra}
  zh: [尿道, 尿道口]
  en: [urethra, urethral, meatus]
  features: [discomfort, discharge, bleeding, itch, redness, narrowing]
scrotum:
  name: {zh: 阴囊, en: Scrotum}
  parents: [genital]
  zh: [阴囊]
  en: [scrotum, scrotal, hemiscrotum]
  features: [discomfort, pain, tenderness, swelling, redness, mass, distension, radiation, cyst]
testis:
  name: {zh: 睾丸, en: Testis}
  parents: [scrotum]
  zh: [睾丸, 附睾, 蛋蛋]
  en: [testis, testes, testicle, testicular, epididymis]
  features: [pain, tenderness, swelling, mass, wasting]
trunk:
  name: {zh: 躯干, en: Trunk}
  zh: [躯干, 身上]
  en: [trunk, torso]
  features: [rash, blister]
whole_body:
  name: {zh: 全身, en: Whole body}
  zh: [全身, 周身, 浑身]
  en: [whole body, all over, generalised, body, widespread]
  features: [pain, oedema, itch, rash]
skin:
  name: {zh: 皮肤, en: Skin}
  zh: [皮肤, 皮下, 体表]
  en: [skin, cutaneous, subcutaneous]
  features: [dryness, redness, ulcer, mass, thickening, cyst]
muscle:
  name: {zh: 肌肉, en: Muscle}
  zh: [肌肉, 肌]
  en: [muscle, muscular]
  features: [pain, tenderness, weakness, wasting, stiffness]
bone:
  name: {zh: 骨, en: Bone}
  zh: [骨, 骨头, 骨骼]
  en: [bone, bony]
  features: [pain, tenderness, mass]

# Limbs and joints
limb:
  name: {zh: 肢体, en: Limb}
  zh: [肢体, 四肢, 手脚, 手足, 肢端, 患肢]
  en: [limb, extremity]
  features: [discomfort, pain, swelling, oedema, numbness, weakness, wasting, coldness, tremor, rash]
joint:
  name: {zh: 关节, en: Joint}
  zh: [关节, 多关节, 大关节]
  en: [joint, articular]
  features: [discomfort, pain, tenderness, swelling, redness, warmth, stiffness, restriction, deformity, effusion]
arm:
  name: {zh: 上肢, en: Arm}
  parents: [limb]
  zh: [上肢, 胳膊, 手臂, 臂]
  en: [arm, upper (limb|extremity)]
  features: [discomfort, pain, tenderness, swelling, redness, warmth, numbness, weakness, restriction, deformity, injury, wound, mass, rash, wasting, radiation, coldness]
shoulder:
  name: {zh: 肩, en: Shoulder}
  parents: [joint]
  zh: [肩, 肩部, 肩膀, 肩关节, 肩峰]
  en: [shoulder]
  features: [discomfort, pain, tenderness, swelling, redness, warmth, stiffness, restriction, deformity, injury, effusion, fracture, radiation, weakness]
clavicle:
  name: {zh: 锁骨, en: Clavicle}
  parents: [shoulder]
  zh: [锁骨]
  en: [clavicle, clavicular, collarbone]
  features: [pain, tenderness, swelling, deformity, fracture]
upper_arm:
  name: {zh: 上臂, en: Upper arm}
  parents: [arm]
  zh: [上臂, 肱骨]
  en: [upper arm, humerus, humeral]
  features: [pain, tenderness, swelling, deformity, restriction, injury, fracture]
elbow:
  name: {zh: 肘, en: Elbow}
  parents: [joint, arm]
  zh: [肘, 肘部, 肘关节, 胳膊肘, 鹰嘴]
  en: [elbow, olecranon]
  features: [pain, tenderness, swelling, redness, warmth, stiffness, restriction, deformity, injury, effusion, fracture, rash]
forearm:
  name: {zh: 前臂, en: Forearm}
  parents: [arm]
  zh: [前臂, 尺骨, 桡骨, 尺桡骨]
  en: [forearm, radius, ulna]
  features: [pain, tenderness, swelling, deformity, restriction, injury, wound, fracture]
wrist:
  name: {zh: 腕, en: Wrist}
  parents: [joint, arm]
  zh: [腕, 腕部, 手腕, 腕关节, 桡骨远端]
  en: [wrist, distal radius]
  features: [discomfort, pain, tenderness, swelling, redness, warmth, stiffness, restriction, deformity, injury, effusion, fracture, mass, wound, rash]
hand:
  name: {zh: 手, en: Hand}
  parents: [arm]
  zh: [手, 手部, 手掌, 手背, 手心, 掌骨]
  en: [hand, palm, metacarpal]
  features: [pain, tenderness, swelling, redness, warmth, numbness, weakness, restriction, deformity, injury, wound, mass, rash, stiffness, wasting, tremor, itch, blister, coldness, fracture]
finger:
  name: {zh: 手指, en: Finger}
  parents: [hand]
  zh: [手指, 指尖, 指端, 拇指, 食指, 示指, 中指, 环指, 无名指, 小指, 指骨, 指头]
  en: [finger, fingertip, thumb, digit]
  features: [pain, tenderness, swelling, redness, numbness, restriction, deformity, injury, wound, ulcer, fracture]
hand_joint:
  name: {zh: 手小关节, en: Hand joint}
  parents: [joint, hand]
  zh: [(近端|远端|近侧|远侧|)指间关节, 掌指关节, (手|手指|指)(小|)关节, 小关节]
  en: [(finger|hand|small|MCP|PIP|DIP|interphalangeal|metacarpophalangeal) joints, knuckle]
  features: [pain, tenderness, swelling, stiffness, deformity]
leg:
  name: {zh: 下肢, en: Leg}
  parents: [limb]
  zh: [下肢, 腿, 腿部, 腿脚]
  en: [leg, lower (limb|extremity)]
  features: [pain, tenderness, swelling, redness, warmth, numbness, weakness, restriction, deformity, injury, wound, mass, rash, oedema, wasting, radiation, coldness, ulcer, itch, tightness, discomfort, bruising]
hip:
  name: {zh: 髋, en: Hip}
  parents: [joint]
  zh: [髋, 髋部, 髋关节, 胯, 胯部, 大转子, 大粗隆]
  en: [hip, trochanter]
  features: [discomfort, pain, tenderness, percussion_pain, swelling, stiffness, restriction, deformity, injury, effusion, fracture]
thigh:
  name: {zh: 大腿, en: Thigh}
  parents: [leg]
  zh: [大腿, 股骨, 股部]
  en: [thigh, femur]
  features: [pain, tenderness, swelling, numbness, deformity, restriction, injury, mass, radiation, fracture]
knee:
  name: {zh: 膝, en: Knee}
  parents: [joint, leg]
  zh: [膝, 膝部, 膝盖, 膝关节, 腘窝]
  en: [knee, popliteal]
  features: [discomfort, pain, tenderness, swelling, redness, warmth, stiffness, restriction, deformity, injury, effusion, fracture, mass, rash]
patella:
  name: {zh: 髌骨, en: Patella}
  parents: [knee]
  zh: [髌骨, 髌前, 髌周]
  en: [patella, patellar, kneecap]
  features: [pain, tenderness, swelling, fracture]
lower_leg:
  name: {zh: 小腿, en: Lower leg}
  parents: [leg]
  zh: [小腿, 胫前, 胫骨, 腓骨, 胫腓骨]
  en: [lower leg, shin, tibia, fibula, pretibial]
  features: [pain, tenderness, swelling, oedema, redness, warmth, deformity, restriction, injury, wound, ulcer, rash, fracture]
calf:
  name: {zh: 腓肠肌, en: Calf}
  parents: [lower_leg]
  zh: [腓肠肌, 小腿肚, 腿肚子]
  en: [calf, calves]
  features: [pain, tenderness, swelling]
ankle:
  name: {zh: 踝, en: Ankle}
  parents: [joint, leg]
  zh: [踝, 踝部, 脚踝, 踝关节, 足踝, 内踝, 外踝, 脚脖子]
  en: [ankle, malleolus, malleolar]
  features: [discomfort, pain, tenderness, swelling, redness, warmth, stiffness, restriction, deformity, injury, effusion, fracture, oedema, bruising, ulcer]
foot:
  name: {zh: 足, en: Foot}
  parents: [leg]
  zh: [足, 脚, 足部, 足背, 脚背, 足底, 脚底, 脚心, 跖骨]
  en: [foot, feet, sole, pedal, metatarsal, forefoot]
  features: [pain, tenderness, swelling, redness, warmth, numbness, weakness, restriction, deformity, injury, wound, mass, rash, oedema, itch, blister, ulcer, coldness, burning, fracture]
heel:
  name: {zh: 足跟, en: Heel}
  parents: [foot]
  zh: [足跟, 脚跟, 脚后跟, 跟骨, 跟部, 跟腱]
  en: [heel, calcaneus, achilles]
  features: [pain, tenderness, swelling, injury, fracture]
toe:
  name: {zh: 足趾, en: Toe}
  parents: [foot]
  zh: [足趾, 脚趾, 趾, 趾间]
  en: [toe]
  features: [pain, tenderness, swelling, redness, numbness, deformity, injury, itch, ulcer, fracture]
big_toe:
  name: {zh: 第一跖趾关节, en: Big toe}
  parents: [toe, joint]
  zh: [第(一|1)跖趾(关节|), 跖趾关节, (大|)(拇|踇)趾, 大脚趾]
  en: [(big|great|first) toe, first (MTP|metatarsophalangeal), hallux]
  features: [pain, tenderness, swelling, redness]

# Organs, as examination and imaging report them
lymph_node:
  name: {zh: 淋巴结, en: Lymph node}
  zh: [淋巴结]
  en: [lymph node, lymph gland, node]
  features: [enlargement, tenderness]
neck_node:
  name: {zh: 颈部淋巴结, en: Neck lymph node}
  parents: [lymph_node]
  zh: [(颈|颈部|颈前|颈后|颌下|耳后|枕后)淋巴结]
  en: [(cervical|neck|submandibular|occipital|postauricular) (lymph |)(node|gland)]
  features: [enlargement, tenderness]
supraclavicular_node:
  name: {zh: 锁骨上淋巴结, en: Supraclavicular node}
  parents: [lymph_node]
  zh: [锁骨上(窝|)淋巴结]
  en: [supraclavicular (lymph |)node]
  features: [enlargement]
axillary_node:
  name: {zh: 腋窝淋巴结, en: Axillary node}
  parents: [lymph_node]
  zh: [(腋窝|腋下)淋巴结]
  en: [axillary (lymph |)node]
  features: [enlargement]
groin_node:
  name: {zh: 腹股沟淋巴结, en: Inguinal node}
  parents: [lymph_node]
  zh: [腹股沟淋巴结]
  en: [(inguinal|groin) (lymph |)node]
  features: [enlargement]
chest_node:
  name: {zh: 肺门纵隔淋巴结, en: Hilar or mediastinal node}
  parents: [lymph_node]
  zh: [(肺门|纵隔)淋巴结]
  en: [(hilar|mediastinal) (lymph |)node]
  features: [enlargement]
brain:
  name: {zh: 颅内, en: Brain}
  zh: [脑, 颅内, 脑内, 大脑, 小脑, 脑干, (额|颞|顶|枕)叶, 基底节, 丘脑]
  en: [brain, cerebral, intracranial, cerebellar, (frontal|temporal|parietal|occipital) lobe]
  features: [mass, wasting]
pituitary:
  name: {zh: 垂体, en: Pituitary}
  parents: [brain]
  zh: [垂体, 鞍内, 蝶鞍, 鞍上]
  en: [pituitary, sella, sellar]
  features: [mass]
lung:
  name: {zh: 肺, en: Lung}
  zh: [肺, 肺部, 肺叶, 肺门, 肺野, 肺尖, 支气管, 胸片, 胸部(CT|X线|X线片)]
  en: [lung, pulmonary, hilar, (upper|middle|lower) lobe, bronchus, chest (x ray|CT|radiograph), CXR]
  features: [mass]
mediastinum:
  name: {zh: 纵隔, en: Mediastinum}
  zh: [纵隔, 纵膈]
  en: [mediastinum, mediastinal]
  features: [mass, dilatation]
heart:
  name: {zh: 心脏, en: Heart}
  zh: [心脏, 心界, 心影, 心浊音界, 心腔, 全心]
  en: [heart, cardiac, cardiac silhouette]
  features: [enlargement, mass]
coronary:
  name: {zh: 冠状动脉, en: Coronary artery}
  zh: [冠脉, 冠状动脉, 前降支, 回旋支, 右冠]
  en: [coronary, coronary artery, LAD]
  features: [narrowing, dilatation]
aorta:
  name: {zh: 主动脉, en: Aorta}
  zh: [主动脉, (升|降|腹|胸)主动脉]
  en: [aorta, aortic root]
  features: [dilatation]
oesophagus:
  name: {zh: 食管, en: Oesophagus}
  zh: [食管, 食道, 贲门]
  en: [oesophagus, oesophageal]
  features: [mass, narrowing, dilatation, ulcer]
gastric:
  name: {zh: 胃壁, en: Gastric}
  zh: [胃窦, 胃体, 胃角, 胃底, 胃小弯, 胃大弯, 胃壁, 幽门, 胃镜]
  en: [gastric, antrum, antral, pylorus, pyloric]
  features: [mass, ulcer, thickening]
duodenum:
  name: {zh: 十二指肠, en: Duodenum}
  zh: [十二指肠, 球部, 壶腹]
  en: [duodenum, duodenal, ampulla]
  features: [mass, ulcer]
bowel:
  name: {zh: 肠管, en: Bowel}
  zh: [肠, 肠管, 肠壁, 小肠, 肠袢, 回肠, 回盲部]
  en: [bowel, intestine, intestinal, ileum, ileal]
  features: [mass, dilatation, thickening, narrowing, ulcer]
colon:
  name: {zh: 结肠, en: Colon}
  parents: [bowel]
  zh: [结肠, 盲肠, 肠镜]
  en: [colon, colonic, sigmoid, caecum]
  features: [mass, thickening, ulcer]
rectum:
  name: {zh: 直肠, en: Rectum}
  parents: [bowel]
  zh: [直肠, 直肠指(检|诊), 肛(门|)指(检|诊), 肛诊]
  en: [rectum, rectal]
  features: [mass, pain]
appendix:
  name: {zh: 阑尾, en: Appendix}
  zh: [阑尾]
  en: [appendix]
  features: [enlargement]
liver:
  name: {zh: 肝, en: Liver}
  zh: [肝, 肝脏, 肝内, 肝(左|右)叶]
  en: [liver, hepatic]
  features: [enlargement, mass, cyst]
gallbladder:
  name: {zh: 胆囊, en: Gallbladder}
  zh: [胆囊]
  en: [gallbladder, gall bladder]
  features: [enlargement, stone, thickening, mass]
bile_duct:
  name: {zh: 胆管, en: Bile duct}
  zh: [胆管, 胆总管, 肝内(外|)胆管, 胆道, 肝总管]
  en: [bile duct, biliary tree, CBD]
  features: [dilatation, stone, mass, narrowing]
pancreas:
  name: {zh: 胰腺, en: Pancreas}
  zh: [胰, 胰腺, 胰头, 胰体, 胰尾, 胰管, 胰周]
  en: [pancreas, pancreatic, peripancreatic]
  features: [enlargement, mass, cyst, stone, effusion, dilatation]
spleen:
  name: {zh: 脾, en: Spleen}
  zh: [脾, 脾脏]
  en: [spleen, splenic]
  features: [enlargement, mass]
adrenal:
  name: {zh: 肾上腺, en: Adrenal}
  zh: [肾上腺]
  en: [adrenal]
  features: [mass]
kidney:
  name: {zh: 肾, en: Kidney}
  zh: [肾, 肾脏, 肾盂, 肾盏]
  en: [kidney, renal]
  features: [enlargement, mass, cyst, stone, wasting]
ureter:
  name: {zh: 输尿管, en: Ureter}
  zh: [输尿管]
  en: [ureter, ureteral, ureteric]
  features: [stone, dilatation, mass, narrowing]
bladder:
  name: {zh: 膀胱, en: Bladder}
  zh: [膀胱]
  en: [bladder]
  features: [mass, stone, thickening]
prostate:
  name: {zh: 前列腺, en: Prostate}
  zh: [前列腺]
  en: [prostate, prostatic]
  features: [enlargement, tenderness, mass]
uterus:
  name: {zh: 子宫, en: Uterus}
  zh: [子宫, 宫体, 宫腔, 肌壁间]
  en: [uterus, uterine, womb]
  features: [enlargement, tenderness, mass]
endometrium:
  name: {zh: 子宫内膜, en: Endometrium}
  zh: [子宫内膜, 内膜]
  en: [endometrium, endometrial]
  features: [thickening]
cervix:
  name: {zh: 宫颈, en: Cervix}
  zh: [宫颈, 子宫颈, 宫颈口]
  en: [cervix]
  features: [mass, discharge, ulcer, redness]
adnexa:
  name: {zh: 附件区, en: Adnexa}
  zh: [附件, 附件区, 卵巢, 输卵管]
  en: [adnexa, adnexal, ovary, ovarian]
  features: [tenderness, mass, cyst, thickening]
