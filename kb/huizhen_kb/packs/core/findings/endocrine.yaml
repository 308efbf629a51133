# Symptoms, signs and imaging of glands and metabolism.
heat_intolerance:
  name: {zh: 怕热, en: Heat intolerance}
  zh: [畏热, 不耐热, 恶热, 比别人怕热, 总觉得热, 燥热]
  en: [(intolerant|intolerance|sensitive|sensitivity) (to|of) heat, (always|constantly) (feel |)hot,
    (cannot|can't) (stand|tolerate) heat, feel hot all time,
    (too warm|too hot|feel hot|feel warm)~(others|everyone else|all time), always~(too warm|too hot|overheated),
    (prefers|likes) (cold|cool) (weather|rooms), (cannot|can't) bear (heat|warm), heat intolerant]
  hpo: HP:0002046
cold_intolerance:
  name: {zh: 怕冷, en: Cold intolerance}
  zh: [不耐(寒|冷), 畏冷, 比别人(穿得多|怕冷), 总觉得冷, 畏寒怕冷, 夏天~(穿厚|棉衣)]
  en: [(intolerant|intolerance|sensitive|sensitivity) (to|of) cold, (always|constantly) (feel |)cold,
    (cannot|can't) (stand|tolerate) cold, feel cold all time,
    (feel cold|freezing|chilly)~(others|everyone else|all time|even in),
    (jumper|sweater|extra layers|coat)~(everyone else|others|summer|warm weather), (cannot|can't) (get|keep) warm,
    cold intolerant, feel cold more]
  hpo: HP:6000855
salt_craving:
  name: {zh: 嗜盐, en: Salt craving}
  zh: [喜(食|吃)咸, 爱吃咸, 口味(变重|重), 想吃咸]
  en: [crave~(salt|salty), (pours|adds|adding|extra) salt, (wants|desire for|appetite for) (salt|salty)]
  hpo: HP:0030083
hunger_pangs:
  name: {zh: 发作性饥饿感, en: Attacks of hunger}
  zh: [饥饿感, 饿得(心慌|发慌)]
  en: [(intense|sudden) hunger, feel hungry]
sugar_relief:
  name: {zh: 进糖后缓解, en: Relieved by sugar}
  kind: qualifier
  zh: [(糖水|葡萄糖|糖块|吃糖|含糖)~(缓解|好转|清醒|恢复), (吃|进食)(点|些|块|)(糖|甜食|饼干|巧克力)~(好|缓解)]
  en: [(resolve|improve|relieve|recover)~(glucose|sugar|juice|dextrose|snack),
    (came round|came to|woke up|better|settled)~(juice|sugar|glucose|sweets|candy|dextrose|glucagon),
    (juice|sugar|sweets|candy|glucose tablets)~(helps|relieves|settles)]
poor_wound_healing:
  name: {zh: 伤口不易愈合, en: Poor wound healing}
  zh: [(伤口|创面|溃疡)~(不愈|难愈|不易愈合|愈合慢), 经久不愈]
  en: [(slow|poor|delayed) (wound |)healing, wound~not heal, wound~slow to heal, wound~won't heal, wound~heal slowly,
    cut~not heal, cut~slow to heal, cut~won't heal, cut~heal slowly, sore~slow to heal, sore~heal slowly,
    ulcer~slow to heal, ulcer~heal slowly, nonhealing, non healing]
  hpo: HP:0001058
periodic_weakness:
  name: {zh: 发作性四肢软瘫, en: Attacks of flaccid weakness}
  parents: [limb_weakness]
  zh: [(发作性|周期性)~(软瘫|无力|瘫痪), (醒来|晨起|醒后)~(四肢|双下肢)~(无力|不能动|不能活动)]
  en: [(episodes|attacks) of~(paralysis|muscle weakness), woke~unable to move]
tetany:
  name: {zh: 手足搐搦, en: Tetany}
  zh: [手足(抽搐|痉挛), (助产士|鸡爪)(样|状|)手, (手|双手)~鸡爪, 搐搦, 手(指|)抽(筋|搐)~(僵|伸不开)]
  en: [carpopedal spasm, carpal spasm, hands~(spasm|claw), (hands|fingers)~(cramp up|curl|lock up|seize up)]
  hpo: HP:0001281
pressor_spells:
  name: {zh: 阵发性血压升高, en: Paroxysms of high blood pressure}
  zh: [(阵发性|发作性)(高血压|血压增高), 血压波动大, 血压忽高忽低, 发作时血压]
  en: [(paroxysmal|labile|episodic) hypertension, (spikes|surges) in blood pressure,
    blood pressure~(spikes|surges|shoots up|swings)]
failed_lactation:
  name: {zh: 产后无乳, en: Failure to lactate}
  zh: [(产后|分娩后)~(无乳|没有奶|无奶|无泌乳)]
  en: [(failure|unable|inability) to (lactate|breastfeed), agalactia]
thyroid_enlargement:
  name: {zh: 甲状腺肿大, en: Goitre}
  kind: sign
  of: [thyroid, enlargement]
  zh: [甲状腺肿, 甲状腺~(I|II|III|1|2|3|一|二|三)度, (脖子|颈部|颈)(变粗|增粗|粗), 大脖子, 粗脖子, 颈前(隆起|增粗|肿大)]
  en: [goiter, thyromegaly, thyroid swelling, (swelling|fullness)~(front|base) of neck,
    neck~(looks|become|got) (thicker|fuller)]
  zh_normal: [甲状腺(不大|未触及|未及|未扪及)]
  hpo: HP:0000853
diffuse_goitre:
  name: {zh: 甲状腺弥漫性肿大, en: Diffuse goitre}
  kind: sign
  parents: [thyroid_enlargement]
  zh: [甲状腺~(弥漫|对称)性~(肿大|增大), 弥漫性甲状腺肿]
  en: [diffusely enlarged~thyroid, thyroid~diffusely enlarged, diffuse~(goitre|thyroid enlargement), smooth goitre]
firm_goitre:
  name: {zh: 甲状腺质韧, en: Firm rubbery goitre}
  kind: sign
  parents: [thyroid_enlargement]
  zh: [甲状腺~(质韧|质地韧|坚韧|橡皮)]
  en: [firm~(goitre|thyroid)]
thyroid_bruit:
  name: {zh: 甲状腺血管杂音, en: Thyroid bruit}
  kind: sign
  zh: [甲状腺~(杂音|震颤), 火海征]
  en: [bruit~thyroid, thyroid~(bruit|thrill|inferno)]
moves_with_swallowing:
  name: {zh: 肿块随吞咽移动, en: Lump moves on swallowing}
  kind: sign
  parents: [neck_mass]
  zh: [随吞咽~(活动|移动), 随吞咽上下]
  en: [move~(with|on) (swallowing|deglutition)]
multiple_thyroid_nodules:
  name: {zh: 甲状腺多发结节, en: Multiple thyroid nodules}
  kind: sign
  parents: [thyroid_mass]
  zh: [甲状腺~(多发|多个|多枚|数个)~(结节|肿物|肿块), (双侧|双叶)甲状腺~结节, 甲状腺(双侧叶|双叶|两叶)~结节,
    大小不等~结节]
  en: [multinodular, thyroid~multiple nodules]
solitary_thyroid_nodule:
  name: {zh: 甲状腺单发光滑结节, en: Solitary smooth thyroid nodule}
  kind: sign
  parents: [thyroid_mass]
  zh: [甲状腺~(单发|单个|圆形|椭圆形)~(结节|肿物|肿块), 包膜完整, 周边~晕环]
  en: [(solitary|single)~thyroid nodule, encapsulated nodule]
hard_thyroid_nodule:
  name: {zh: 甲状腺质硬固定结节, en: Hard fixed thyroid nodule}
  kind: sign
  parents: [thyroid_mass]
  zh: [(甲状腺|颈前)~(结节|肿块|肿物|包块)~(质硬|质地硬|固定|不平)]
  en: [(hard|fixed)~thyroid (nodule|mass), thyroid~(hard|fixed)]
lid_lag:
  name: {zh: 眼睑退缩或迟落, en: Lid lag or retraction}
  kind: sign
  zh: [(上睑|眼睑)(退缩|挛缩|迟落), (眼|睑)裂增宽, 目光炯炯, (Graefe|Stellwag|Mobius|Joffroy)征, 眼神(惊恐|发直)]
  en: [lid lag, (lid|eyelid) retraction, staring gaze, starey, (staring|startled) (eyes|look|appearance),
    wide eyed stare]
pretibial_myxoedema:
  name: {zh: 胫前黏液性水肿, en: Pretibial myxoedema}
  kind: sign
  zh: [胫前粘液性水肿]
  en: [thyroid (dermopathy|acropachy)]
  hpo: HP:0200028
myxoedema:
  name: {zh: 黏液性水肿, en: Myxoedema}
  kind: sign
  zh: [粘液性水肿, 非(凹陷|可凹|指凹)性(水肿|浮肿), 面容(臃肿|虚肿), (眉毛|眉)外~(脱落|稀疏)]
  en: [non pitting (oedema|swelling), nonpitting oedema, loss of~eyebrow, thinning~eyebrow]
slow_relaxing_reflexes:
  name: {zh: 腱反射松弛延迟, en: Slow-relaxing reflexes}
  kind: sign
  zh: [(跟腱|腱)反射~(延迟|延长|迟缓)]
  en: [delayed~relaxation, (hung up|slow relaxing|delayed) reflex]
slowed_speech:
  name: {zh: 少言懒动, en: Slowed speech and movement}
  zh: [懒言, 少言, 言语缓慢, 言语慢, 说话缓慢, 说话慢, 懒动]
  en: [sluggish]
large_tongue:
  name: {zh: 舌体肥大, en: Large tongue}
  kind: sign
  zh: [巨舌, 舌(大|肥厚|体胖大), 唇厚]
  en: [macroglossia, enlarged tongue]
  hpo: HP:0000158
moon_face:
  name: {zh: 满月脸, en: Moon face}
  kind: sign
  zh: [满月(面|貌), 脸(变圆|圆), 库欣(貌|面容), 脸~(越来越圆|圆了)]
  en: [moon facies, (round|rounded) (face|facies), cushingoid, face~(rounder|fuller|rounded|moon), moon shaped face]
  hpo: HP:0500011
central_obesity:
  name: {zh: 向心性肥胖, en: Central obesity}
  kind: sign
  parents: [obesity]
  zh: [(腹型|中心性|中心型)肥胖, 腰围(增大|增粗), 悬垂腹, 肚子大~四肢(细|瘦), 啤酒肚]
  en: [(truncal|abdominal|centripetal) obesity, central adiposity, increased waist,
    weight~(around|round) (middle|waist|abdomen|belly|trunk|midsection),
    thin (arms and legs|limbs)~(belly|abdomen|trunk), large waist]
  hpo: HP:0012743
buffalo_hump:
  name: {zh: 水牛背, en: Buffalo hump}
  kind: sign
  zh: [(锁骨上|颈背部|颈后)~脂肪(垫|堆积)]
  en: [(dorsocervical|supraclavicular) fat, (hump|fat pad|pad of fat)~(neck|shoulders|upper back)]
  hpo: HP:0025383
purple_striae:
  name: {zh: 皮肤紫纹, en: Purple striae}
  kind: sign
  zh: [紫纹, 紫红色条纹, 紫(红|)色~(纹|条纹)]
  en: [(violaceous|abdominal|purplish|red) striae, (purple|purplish)~stretch marks,
    (purple|violet|purplish|reddish)~(marks|streaks|lines)~(belly|abdomen|thighs|stomach), (wide|purple) striae]
thin_skin:
  name: {zh: 皮肤菲薄, en: Thin skin}
  kind: sign
  zh: [皮肤(变薄|薄)]
  en: [(fragile|thinning) skin, skin thinning]
  hpo: HP:0000963
bronze_skin:
  name: {zh: 皮肤黏膜弥漫性色素加深, en: Diffuse darkening of skin and mucosa}
  kind: sign
  zh: [皮肤变黑, 皮肤发黑, 皮肤黝黑, 皮肤加深, 肤色变黑, 肤色发黑, 肤色黝黑, 面色变黑, 面色发黑, 面色黝黑, 面色加深,
    (掌纹|乳晕|牙龈|黏膜|粘膜|瘢痕|皱褶|全身皮肤)~色素沉着, (古铜|青铜)色, 肤色加深,
    (皮肤|肤色|脸)~(越来越黑|晒黑一样|变暗), (皮肤|全身)(逐渐|渐|日渐)(变黑|发黑), (掌纹|乳晕|齿龈)~色素]
  en: [bronze, bronzing, tanned skin, skin darkening, darkening of skin,
    hyperpigmentation~(creases|buccal|gums|mucosa|knuckles), (diffuse|generalised|mucosal) hyperpigmentation,
    (skin|complexion)~(darker|darkened|tanned), tan~(despite|without|not been|no)~sun,
    (dark|darkened|pigmented) (palmar creases|creases|knuckles|gums|scars), looks tanned]
acanthosis_nigricans:
  name: {zh: 黑棘皮, en: Acanthosis nigricans}
  kind: sign
  zh: [(颈部|颈后|腋下)~(发黑|天鹅绒)]
  en: [velvety~(patches|plaques|skin|hyperpigmentation), (dark|darkened|thick)~(skin|patches)~(neck|armpits)]
  hpo: HP:0000956
xanthoma:
  name: {zh: 黄色瘤, en: Xanthoma}
  kind: sign
  zh: [黄(脂|)瘤, 睑黄(瘤|疣), 角膜(弓|老年环)]
  en: [xanthelasma, xanthomata, corneal arcus]
  hpo: HP:0001114
large_extremities:
  name: {zh: 手足增大, en: Enlarging hands and feet}
  kind: sign
  zh: [(手足|手脚|肢端)(变大|粗大|肥大|肥厚), 鞋(码|号|子)~(增大|变大|增加|变小), 手指(变粗|粗大), 戒指~(戴不上|变紧)]
  en: [(shoe|ring|glove|hat) size, (enlarged|large|bigger|spade like) hands, rings~(no longer fit|tight),
    (hands|feet)~(grown|bigger|larger), (bigger|larger) shoes, ring~resized]
coarse_features:
  name: {zh: 面容粗陋, en: Coarse facial features}
  kind: sign
  zh: [(下颌|眉弓)(前突|突出|增大), 鼻(大|肥大|翼肥厚), 面容(改变|变丑), (牙|齿)缝(增宽|变大), 容貌(改变|变化)]
  en: [prognathism, (coarse|coarsening)~features, (prominent|protruding|enlarged) (jaw|brow), gaps between teeth,
    (face|features|appearance)~(changed|coarser)~(photos|photographs), jaw~(bigger|larger|juts)]
  hpo: HP:0000280
sparse_body_hair:
  name: {zh: 腋毛阴毛脱落, en: Loss of axillary and pubic hair}
  kind: sign
  zh: [(腋毛|阴毛)~(脱落|稀疏|稀少|缺如)]
  en: [(loss of|sparse|scant|decreased)~(axillary|pubic|body) hair]
ambiguous_genitalia:
  name: {zh: 外生殖器性别模糊, en: Ambiguous genitalia}
  kind: sign
  zh: [阴蒂(肥大|增大), 假两性畸形, 外阴男性化]
  en: [clitoromegaly, labial fusion, virilised genitalia]
  hpo: HP:0000062
chvostek_sign:
  name: {zh: 面神经叩击征或束臂加压征阳性, en: Chvostek or Trousseau sign}
  kind: sign
  zh: [(Chvostek|Trousseau|陶瑟|面神经叩击|佛斯特)征, 面神经征]
  en: [Chvostek, Chvostek's, Trousseau sign, Trousseau's sign]
ketotic_breath:
  name: {zh: 呼气烂苹果味, en: Ketotic breath}
  kind: sign
  zh: [烂苹果, 酮味]
  en: [fruity~(breath|odour|smell), breath~(fruity|acetone), acetone (breath|smell), pear drops]
neuropathic_ulcer:
  name: {zh: 足部受压处无痛性溃疡, en: Painless ulcer at a pressure point}
  kind: sign
  parents: [foot_ulcer]
  zh: [足~胼胝~(溃疡|破溃), (足底|足跟)~无痛性溃疡]
  en: [(plantar|neuropathic) ulcer, ulcer~metatarsal head, probe to bone]
suspicious_thyroid_nodule:
  name: {zh: 甲状腺结节超声恶性征象, en: Thyroid nodule suspicious on ultrasound}
  kind: imaging
  parents: [thyroid_mass]
  test: thyroid_ultrasound
  zh: [(TIRADS|TI RADS|TI-RADS)~(4|5), 纵横比(>|大于|≥)1,
    (甲状腺|结节)~(微钙化|微小钙化|砂粒样|沙砾样|点状强回声|细小钙化), 甲状腺~低回声~(不清|不规则)]
  en: [taller than wide, (TIRADS|TI RADS) (4|5), nodule~microcalcification]
benign_thyroid_nodule:
  name: {zh: 甲状腺结节超声良性征象, en: Thyroid nodule benign on ultrasound}
  kind: imaging
  parents: [thyroid_mass]
  test: thyroid_ultrasound
  zh: [(TIRADS|TI RADS)~(2|3), 甲状腺~(囊实性|囊性|混合回声|混合性回声|等回声|海绵状)]
  en: [colloid nodule, (TIRADS|TI RADS) (2|3)]
heterogeneous_thyroid:
  name: {zh: 甲状腺弥漫性病变, en: Diffusely heterogeneous thyroid}
  kind: imaging
  test: thyroid_ultrasound
  zh: [甲状腺~(弥漫性改变|回声不均|回声增粗|网格)]
  en: [heterogeneous~thyroid, thyroid~heterogeneous]
malignant_thyroid_cytology:
  name: {zh: 甲状腺穿刺见癌细胞, en: Malignant thyroid cytology}
  kind: imaging
  test: thyroid_fna
  zh: [(穿刺|细胞学)~乳头状癌, 毛玻璃(样|状)核, 核沟, 砂粒体, BRAF~突变, Bethesda~(V|VI)]
  en: [Orphan Annie, nuclear groove, Bethesda (V|VI)]
high_iodine_uptake:
  name: {zh: 摄碘率增高, en: High radioiodine uptake}
  kind: imaging
  test: thyroid_scan
  zh: [摄(碘|131I|锝)(率|功能)~(增高|升高|增强), 高峰前移]
  en: [(diffuse|increased|high)~(radioiodine|iodine) uptake, diffusely increased uptake]
low_iodine_uptake:
  name: {zh: 摄碘率降低, en: Low radioiodine uptake}
  kind: imaging
  test: thyroid_scan
  zh: [摄(碘|131I|锝)(率|功能)~(降低|减低|低下), 分离现象]
  en: [(low|decreased|reduced)~(radioiodine|iodine) uptake]
hot_nodule:
  name: {zh: 热结节, en: Hot nodule}
  kind: imaging
  parents: [thyroid_mass]
  test: thyroid_scan
  zh: [高功能结节]
  en: [(autonomous|hyperfunctioning) nodule]
parathyroid_mass:
  name: {zh: 甲状旁腺肿物, en: Parathyroid mass}
  kind: imaging
  zh: [甲状旁腺~(结节|占位|腺瘤|增大|浓聚)]
  en: [parathyroid (adenoma|nodule), sestamibi~uptake]
subperiosteal_resorption:
  name: {zh: 骨膜下骨吸收, en: Subperiosteal resorption}
  kind: imaging
  zh: [纤维囊性骨炎, 棕色瘤]
  en: [brown tumour, osteitis fibrosa, salt and pepper skull]
basal_ganglia_calcification:
  name: {zh: 基底节钙化, en: Basal ganglia calcification}
  kind: imaging
  zh: [基底(节|核)~钙化]
  en: [calcification~basal ganglia]
  hpo: HP:0002135
looser_zones:
  name: {zh: 假骨折线, en: Looser zones}
  kind: imaging
  zh: [Looser带]
  en: [pseudofracture]
  hpo: HP:0100036
empty_sella:
  name: {zh: 空蝶鞍或垂体萎缩, en: Empty sella}
  kind: imaging
  zh: [空泡蝶鞍, 空蝶鞍, 垂体(萎缩|变薄)]
  en: [pituitary atrophy]
failed_dexamethasone_suppression:
  name: {zh: 地塞米松抑制试验不被抑制, en: Cortisol not suppressed by dexamethasone}
  kind: lab
  test: dexamethasone_suppression
  zh: [地塞米松~(不|未)(能|)(被|受|)抑制]
  en: [(not|failed to) suppress~dexamethasone, dexamethasone~(not|failed to) suppress]
failed_water_deprivation:
  name: {zh: 禁水后尿不浓缩, en: Urine stays dilute on water deprivation}
  kind: lab
  test: water_deprivation
  zh: [禁水~(尿量不减|不能浓缩|无明显变化|仍低)]
  en: [water deprivation~(dilute|low|no change)]
porphobilinogen:
  name: {zh: 尿卟胆原阳性, en: Urinary porphobilinogen}
  kind: lab
  zh: [卟胆原, 尿~(晒|日光|放置)~(变红|红色|变深)]
  en: [porphobilinogen, urine~darken~(light|standing)]
polyuria:
  name: {zh: 多尿, en: Polyuria}
  zh: [尿量(明显|较前|)(增多|增加|多), 尿多, 小便(量|)(多|增多), 尿量~(4000|5000|6000|7000|8000|10000),
    尿量~(3|4|5|6|7|8|10)(升|L), 尿(得|的)(很|特别|)多, 小便(特别|很|明显)多]
  en: [(excessive|increased) (urination|urine output), large volumes of~urine, copious amounts of~urine,
    copious volumes of~urine, (urinating|peeing) (a lot|more|excessively),
    (passing|passes|producing)~(lots of|a lot of|more|litres of) (urine|water),
    (weeing|urinates|pees) (a lot|more|all time|constantly), soaking~(nappies|diapers), heavy (nappies|diapers)]
  hpo: HP:0000103
polyphagia:
  name: {zh: 多食易饥, en: Increased appetite}
  zh: [多食, 易饥, 易饿, (食欲|食量|饭量)(亢进|增加|增大|大增|旺盛), 吃得多, 容易饿, 总(是|觉得|)饿, 饿得快,
    饭量(大|变大)]
  en: [polyphagia, hyperphagia, (good|ravenous|big) appetite despite, despite~(good|normal) appetite, eating more,
    (increased|excessive) hunger, hungry all time, ravenous, eats like horse, appetite~(increased|huge|bigger),
    voracious, despite eating (well|normally|a lot)]
galactorrhoea:
  name: {zh: 非哺乳期泌乳, en: Galactorrhoea}
  parents: [nipple_discharge]
  zh: [(异常|触发|自发|伴)泌乳, 闭经~泌乳, (乳房|双乳|乳头|闭经|挤压)~(溢乳|乳汁)]
  en: [milky~(discharge|nipple), milk~from~(breast|nipple)]
  hpo: HP:0100829
hirsutism:
  name: {zh: 多毛, en: Hirsutism}
  kind: sign
  zh: [体毛增多, 体毛浓密, 体毛增粗, 体毛重, 毛发增多, 毛发浓密, 毛发增粗, 毛发重, 汗毛增多, 汗毛浓密, 汗毛增粗, 汗毛重,
    毳毛浓密, 毳毛增粗, 毳毛重, 长胡(须|子)]
  en: [(excess|excessive|increased|coarse|unwanted)~(facial|body) hair, hair growth~(chin|face|lip), hirsute]
  hpo: HP:0001007
kussmaul_breathing:
  name: {zh: 深大呼吸, en: Kussmaul breathing}
  kind: sign
  zh: [呼吸深大, 呼吸深长, 呼吸加深, (Kussmaul|库斯莫尔|库氏)呼吸, 酸中毒(大|)呼吸, 呼吸深(而|)快, 深快呼吸]
  en: [Kussmaul respiration, deep~(rapid|laboured) (breathing|respiration), rapid deep breathing,
    breathing~deep and (rapid|fast), (big|long) deep breaths, deep sighing (breaths|breathing|respiration),
    breathing deeply and (fast|rapidly)]
u_waves: {name: {zh: U波明显, en: Prominent U waves}, kind: ecg, test: ecg, zh: [U波], en: [U wave], hpo: "HP:0025072"}
peaked_t_waves:
  name: {zh: T波高尖, en: Peaked T waves}
  kind: ecg
  test: ecg
  zh: [高尖T波, T波~(高耸|帐篷), 帐篷(状|样)T波]
  en: [(tented|tall) T wave]
raised_hydroxyprogesterone:
  name: {zh: 17-羟孕酮升高, en: Raised 17-hydroxyprogesterone}
  kind: lab
  test: hydroxyprogesterone
  zh: [(羟孕酮|OHP)~(升高|增高)]
  en: [(elevated|high|increased) 17 hydroxyprogesterone, hydroxyprogesterone~(elevated|high)]
thickened_eye_muscles:
  name: {zh: 眼外肌增粗, en: Enlarged extraocular muscles}
  kind: imaging
  test: orbital_ct
  zh: [(眼外肌|直肌)~(增粗|肥大|肥厚)]
  en: [(extraocular|rectus) muscle~(enlarged|thickened|enlargement)]
sun_exposed_dermatitis:
  name: {zh: 暴露部位对称性皮炎, en: Dermatitis of sun-exposed skin}
  kind: sign
  parents: [rash]
  zh: [(暴露|曝光)部位~(皮炎|对称), Casal项链]
  en: [Casal necklace, dermatitis~sun exposed]
