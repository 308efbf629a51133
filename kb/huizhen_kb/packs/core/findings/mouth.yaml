# Teeth and gums
tooth_pain:
  name: {zh: 牙痛, en: Toothache}
  of: [tooth, pain]
  zh: [牙疼, (大牙|门牙|后槽牙|磨牙)~(疼|痛), 牙(根|神经)(疼|痛)]
  en: [odontalgia]
tooth_cavity:
  name: {zh: 龋洞, en: Cavity in a tooth}
  kind: sign
  incidental: true
  zh: [牙(齿|上|)(有|有个|)(洞|黑点|发黑|黑洞), 龋坏, 深龋, 残(根|冠), 探诊(敏感|酸痛), 卡探针, 牙~(烂了|蛀了|掉了一块),
    (补牙|充填)(材料|物|体)脱落]
  en: [(hole|cavity|black spot) in tooth, (carious|decayed|rotten) (tooth|teeth|molar|lesion), poor dentition,
    filling~(fell out|came out|lost|broken), (bad|broken down|rotten)~(tooth|molar)]
tooth_thermal_sensitivity:
  name: {zh: 牙齿冷热刺激痛, en: "Tooth sensitive to cold, heat or sweets"}
  parents: [tooth_pain]
  zh: [冷热(刺激|酸甜|)(痛|敏感|疼痛|加重), (冷|热|酸甜)刺激(痛|敏感|疼痛), 牙~(遇冷|遇热|吃甜|凉水|冷水),
    牙(齿|)(敏感|酸软), (喝|吃|碰)(凉|冷|热|甜)~牙~(疼|痛|酸)]
  en: [(tooth|teeth)~(sensitive|sensitivity), (sensitive|sensitivity) to (hot and cold|sweet|cold drinks),
    sensitive (tooth|teeth), (tooth|toothache|molar)~(hot|cold|sweet)~(drink|food|water),
    (hot|cold) (coffee|tea|drink|water)~(tooth|toothache)]
spontaneous_tooth_pain:
  name: {zh: 牙齿自发痛, en: Spontaneous or lingering tooth pain}
  parents: [tooth_pain]
  zh: [自发(性|)(痛|疼痛|阵痛), 刺激去除后~(持续|仍), 牙(疼|痛)得睡不着, (不能|无法)(定位|指出)患牙, 牙~(疼醒|痛醒)]
  en: [lingering (pain|toothache), (toothache|tooth pain)~(awake|wakes), tooth~keep~awake,
    linger for (minutes|several minutes)]
pain_on_biting:
  name: {zh: 咬合痛, en: Pain on biting}
  parents: [tooth_pain]
  zh: [(咬物|咀嚼)(痛|疼痛), 不敢(咬|对合), (浮出|伸长|浮起)感, 咬(东西|硬物|硬的)~(疼|痛), 牙~不敢碰]
  en: [(pain|hurt|painful) (on|when|to|with) (bite|biting), tooth~(raised|elevated|high)]
food_impaction: {name: {zh: 食物嵌塞, en: Food packing between teeth}, zh: [塞牙, 嵌塞], en: [food (packing|trapping)]}
loose_teeth:
  name: {zh: 牙齿松动, en: Loose teeth}
  kind: sign
  zh: [牙(齿|)~松动, 松动(I|II|III|Ⅰ|Ⅱ|Ⅲ)度, 牙(齿|)(移位|脱落), 牙~(晃|松了|活动了), 牙缝~(变大|越来越大|增宽)]
  en: [(loose|mobile|wobbly) (tooth|teeth), tooth (mobility|loss), teeth~loose]
periodontal_pockets:
  name: {zh: 牙周袋, en: Periodontal pockets}
  kind: sign
  zh: [牙周(溢脓|袋溢脓), 附着丧失, 探诊深度, 牙槽骨(吸收|破坏)]
  en: [(deep|gum) pockets, attachment loss, alveolar bone loss]
gum_recession:
  name: {zh: 牙龈退缩, en: Receding gums}
  kind: sign
  zh: [牙龈萎缩, 牙根(暴露|外露), 牙根~露, 牙(齿|)变长]
  en: [(gum|gingival) recession, gums~recede, teeth~look longer]
  hpo: HP:0030816
dental_calculus:
  name: {zh: 牙石菌斑, en: Dental plaque and tartar}
  kind: sign
  incidental: true
  zh: [牙(结|)石, 牙垢, 菌斑, 软垢, 口腔卫生(差|不良|较差)]
  en: [tartar, dental (plaque|calculus), poor (oral|dental) hygiene]
gum_bleeding:
  name: {zh: 牙龈出血, en: Bleeding gums}
  of: [gum, bleeding]
  zh: [刷牙(时|)(出血|流血|带血), 牙(齿|)出血, 探诊出血, 刷牙~(出血|有血), 咬(苹果|硬物)~血]
  en: [bleed~(brushing|flossing), bleeding on probing, blood~(brush|floss)~teeth]
  hpo: HP:0000225
gum_sinus:
  name: {zh: 牙龈脓包或瘘管, en: Gum boil}
  kind: sign
  parents: [gum_swelling]
  zh: [牙龈~(脓包|瘘管|窦道|鼓包|流脓|溢脓), (前庭沟|移行沟)~(变浅|肿胀|波动)]
  en: [gumboil, parulis, (pus|pimple)~gum]
periapical_lucency:
  name: {zh: 根尖周透射影, en: Periapical radiolucency}
  kind: imaging
  zh: [根尖(周|区|)~(阴影|暗影|低密度|透射), 牙髓(无活力|坏死|活力测试无反应)]
  en: [periapical (lucency|radiolucency), non vital (tooth|pulp)]
partly_erupted_wisdom_tooth:
  name: {zh: 智齿阻生, en: Partly erupted wisdom tooth}
  kind: sign
  zh: [智齿, 阻生(齿|牙), 第三磨牙, (龈瓣|盲袋), 磨牙后区~(肿|痛), (最里面|最后面)~牙, 尽头牙, 立事牙]
  en: [wisdom (tooth|teeth), third molar, operculum]
halitosis:
  name: {zh: 口臭, en: Bad breath}
  incidental: true
  zh: [口(腔|气|中)(异味|重|臭味), 嘴(里|巴|)(臭|有味), 嘴(里|巴)~(酸味|酸臭|臭味|异味|味道大), 口气(大|酸|酸臭),
    有口气]
  en: [halitosis, (foul|smelly|foul smelling|malodorous) breath, fetor oris, breath~(smell|stink)]
  hpo: HP:0100812
jaw_clicking:
  name: {zh: 颞下颌关节弹响, en: Jaw clicking}
  zh: [(张口|开口|张嘴|下颌|咀嚼|耳前)~(弹响|咔咔|响声), 开口型(偏斜|异常)]
  en: [jaw~(click|pop|lock), (clicking|popping)~(jaw|mouth|chewing)]
bruxism:
  name: {zh: 磨牙或紧咬牙, en: Teeth grinding}
  kind: history
  zh: [夜磨牙, (夜间|睡觉|晚上)磨牙, 偏侧咀嚼, 紧咬牙]
  en: [bruxism, (grind|clench) (teeth|jaw), jaw clenching, (night|bite) guard]
  hpo: HP:0003763
malocclusion:
  name: {zh: 咬合错乱, en: Disturbed bite}
  kind: sign
  zh: [咬合(关系|)(紊乱|错乱|异常|不良), 牙齿(咬|对)不(上|齐), 开(合|颌)畸形]
  en: [malocclusion, teeth~(don't|do not) (meet|fit|line up), bite feels (off|wrong)]
  zh_normal: [咬合关系(正常|良好|可)]
  en_normal: [normal occlusion]
floor_of_mouth_swelling:
  name: {zh: 口底肿胀, en: Swollen floor of mouth}
  kind: sign
  zh: [口底~(肿胀|抬高|水肿), 舌(体|)(被|)(抬高|上抬), (颏下|颌下)~(板样|弥漫性肿)]
  en: [floor of mouth~(swollen|elevated|indurated|swelling), (elevated|raised) (tongue|floor of mouth),
    (woody|brawny)~(submandibular|neck), tongue~(pushed up|displaced|elevated), (swelling|swollen) under tongue]

# Mucosa and salivary glands
mouth_ulcer:
  name: {zh: 口腔溃疡, en: Mouth ulcer}
  of: [mouth, ulcer]
  zh: [口疮, 口舌生疮, 嘴里(破|烂), (嘴里|嘴巴|口腔)~(烂了|破了|溃烂)]
  en: [mouth sores, sores in mouth, sore~inside~(cheek|lip|mouth)]
  hpo: HP:0000155
recurrent_oral_ulcers:
  name: {zh: 反复口腔溃疡, en: Recurrent mouth ulcers}
  parents: [mouth_ulcer]
  zh: [(反复|复发性|经常|频繁)(发作|出现|发生|发作的|长|)口腔溃疡, 口腔溃疡~反复]
  en: [(recurrent|recurring|frequent) (painful |)(oral|mouth) (ulcer|ulceration|sores)]
haloed_oral_ulcer:
  name: {zh: 黄底红晕的圆形浅溃疡, en: Round shallow ulcer with a red halo}
  kind: sign
  parents: [mouth_ulcer]
  zh: [溃疡~(红晕|黄色假膜|黄白色假膜), 黄红凹痛]
  en: [ulcer~(erythematous|red) (halo|border|rim), (round|oval) shallow ulcer]
non_healing_oral_ulcer:
  name: {zh: 口腔溃疡经久不愈, en: Non-healing indurated mouth ulcer}
  kind: sign
  parents: [mouth_ulcer]
  zh: [(舌|口腔|颊|牙龈|唇)~溃疡~(不愈|未愈|不好|质硬), (舌缘|舌腹|舌侧缘)~(浸润|硬结),
    (舌|口腔|颊|牙龈|唇)~(溃烂|破溃)~(不愈|未愈|不好), 溃疡~(基底硬|基底浸润)]
  en: [(non healing|nonhealing|indurated)~(tongue|mouth|oral|lip),
    (tongue|mouth|lip)~ulcer~(not healed|won't heal|indurated),
    (sore|ulcer)~(tongue|mouth|lip)~(not heal|won't heal|hasn't healed)]
wipeable_white_plaques:
  name: {zh: 口腔可拭去的白膜, en: White oral plaques that wipe off}
  kind: sign
  zh: [(口腔|舌|颊)~(凝乳|乳凝块)(状|样), (口腔|舌|颊|上腭)~(白膜|白色假膜|白色伪膜|白色膜状|白色斑膜),
    可(以|被|)(擦|拭|刮)(去|掉|除), (嘴里|嘴巴|口腔)~(像奶块|奶渍样|奶垢|一层白)]
  en: [white~(scrape|wipe) off, (can be|easily) (scraped|wiped) (off|away), (curd like|creamy) white (plaque|patch)]
oral_white_patch:
  name: {zh: 口腔白色斑块, en: White patch in the mouth}
  kind: sign
  zh: [(口腔|舌|颊|牙龈|口底)~(白色斑块|白色斑片|发白)]
  en: [white (patch|plaque|lesion)~(tongue|mouth|buccal|oral|cheek|palate)]
fixed_white_patch:
  name: {zh: 白斑不能擦去, en: White patch that does not wipe off}
  kind: sign
  parents: [oral_white_patch]
  zh: [(不能|不可|无法|不易)(被|)(擦|拭|刮)(去|掉|除), 擦不掉]
  en: [(cannot|can't|not) (be |)(scraped|wiped|rubbed) (off|away)]
oral_white_striae:
  name: {zh: 口腔黏膜网状白纹, en: Lacy white oral striae}
  kind: sign
  zh: [(颊|口腔|舌|黏膜)~(白色网纹|网状白|白色条纹|白纹|白色花纹|网纹), 珠光白色]
  en: [(lacy|reticular|lace like) white, white (lacy|reticular|striae)]
glossitis:
  name: {zh: 舌炎, en: Glossitis}
  kind: sign
  zh: [镜面舌, 牛肉(样|)舌, 舌乳头萎缩, 舌(面|)光滑, 舌(质|)(绛红|鲜红)]
  en: [(smooth|beefy|beefy red|atrophic|depapillated) tongue, tongue~(smooth|beefy)]
  hpo: HP:0000206
angular_cheilitis:
  name: {zh: 口角炎, en: Angular cheilitis}
  kind: sign
  zh: [口角(糜烂|皲裂|开裂|裂开), 烂嘴角]
  en: [angular stomatitis, cheilosis, (cracks|fissures)~corners of mouth]
  hpo: HP:0030318
lip_freckling:
  name: {zh: 口唇黑色素斑, en: Dark spots on the lips}
  kind: sign
  zh: [(口唇|唇|口周|颊黏膜)~(黑斑|色素斑|黑色斑点|色素沉着斑|褐色斑)]
  en: [(pigmented|hyperpigmented|dark|brown) (macules|spots)~(lips|buccal|mouth),
    (perioral|mucocutaneous) (pigmentation|freckling)]
drooling:
  name: {zh: 流涎, en: Drooling}
  zh: [流口水, 唾液(增多|外流|分泌增多), 口水(多|增多)]
  en: [drool, sialorrhoea, (excessive|increased) salivation, hypersalivation]
  hpo: HP:0002307
denture_use:
  name: {zh: 佩戴义齿, en: Denture wearer}
  kind: history
  incidental: true
  zh: [(戴|佩戴)(假牙|义齿), 不良修复体]
  en: [wear dentures, ill fitting denture]
mealtime_gland_swelling:
  name: {zh: 进食时唾液腺肿痛, en: Salivary swelling at meals}
  zh: [(进食|吃饭|进餐)(时|后)~(颌下|腮腺|腺体|腮部)~(肿|胀), (颌下|下颌下)~(进食|吃饭)~(肿|胀|增大),
    (一吃|吃饭|吃酸|进食)~(下巴|颌下|腮帮)~(鼓|肿|胀)]
  en: [(submandibular|under jaw|parotid)~swell~(meal|eating), swelling~(during|before) (meal|eating),
    (lump|swelling)~(jaw|chin|cheek)~(mealtimes|when eating|while eating)]
salivary_stone_seen:
  name: {zh: 唾液腺导管结石影, en: Stone in a salivary duct}
  kind: imaging
  zh: [(颌下腺|下颌下腺|口底|腮腺)~(结石影|强回声|硬结|高密度影)]
  en: [(stone|calculus|calcification)~(Wharton|Wharton's|Stensen's|submandibular duct|floor of mouth)]
salivary_duct_pus:
  name: {zh: 唾液腺导管口溢脓, en: Pus from a salivary duct}
  kind: sign
  zh: [导管(口|开口)~(溢脓|脓性|脓液|流脓)]
  en: [(pus|purulent)~(Stensen|Stensen's|Wharton's|parotid duct|duct opening)]
translucent_oral_cyst:
  name: {zh: 唇或口底半透明囊泡, en: Translucent swelling of lip or floor of mouth}
  kind: sign
  parents: [mouth_mass]
  zh: [(下唇|舌下|口底|舌腹)~(囊泡|小泡|半透明|淡蓝色|浅蓝色|囊性肿物|肿物), 蛋清样(黏稠|)(液|液体|黏液)]
  en: [(translucent|bluish|dome shaped)~(lower lip|floor of mouth|under tongue), (lump|bump|cyst)~lower lip]

# Jaw, tongue and injuries
tooth_extraction:
  name: {zh: 近期拔牙, en: Recent tooth extraction}
  kind: exposure
  parents: [dental_procedure]
  zh: [拔(除|了|完)~(智齿|牙), 拔牙(术|)后]
  en: [(tooth|molar|teeth)~(pulled|extracted|taken out)]
empty_socket:
  name: {zh: 拔牙窝空虚, en: Empty extraction socket}
  kind: sign
  zh: [(拔牙|牙槽)(窝|创)~(空虚|腐臭|骨面暴露|血凝块脱落)]
  en: [socket~(empty|exposed bone|no clot)]
broken_tooth:
  name: {zh: 牙冠缺损或脱位, en: Broken or knocked-out tooth}
  kind: sign
  zh: [牙~(磕断|摔断|撞断|磕掉|撞掉|断了), 冠折, 根折, 露髓]
  en: [(chipped|broken|broke|knocked out|avulsed)~(tooth|teeth|incisor)]
jaw_locked_open:
  name: {zh: 不能闭口, en: Unable to close the mouth}
  kind: sign
  zh: [(嘴|嘴巴|口)(合|闭)不(上|拢), 闭口(不能|困难), 下巴掉, 耳屏前(空虚|凹陷)]
  en: [(cannot|can't|unable to) (close|shut) (mouth|jaw), jaw~(stuck|locked) open]
wide_yawn:
  name: {zh: 大张口后起病, en: Began on yawning or opening wide}
  kind: exposure
  zh: [(打哈欠|打呵欠|大张口|大张嘴)(后|时)]
  en: [(after|while) yawn]
jaw_expansion:
  name: {zh: 颌骨膨隆, en: Expanded jaw bone}
  kind: sign
  parents: [jaw_mass]
  zh: [(颌骨|下颌体|下颌角|下颌)~(膨隆|膨大), 羊皮纸样]
  en: [(expansion|expansile)~(mandible|maxilla|jaw), eggshell crackling]
jaw_lucency:
  name: {zh: 颌骨透射影, en: Radiolucent jaw lesion}
  kind: imaging
  zh: [(颌骨|下颌)~(透射影|透光|低密度|囊性|多房|单房)]
  en: [(unilocular|multilocular|soap bubble)~(mandible|jaw|maxilla)]
exposed_jaw_bone:
  name: {zh: 颌骨死骨或骨面外露, en: Exposed or dead jaw bone}
  kind: sign
  zh: [(颌骨|牙槽骨|下颌)~(死骨|外露|暴露)]
  en: [exposed~(mandible|jaw bone|jawbone|alveolar bone)]
gum_lump:
  name: {zh: 牙龈肿物, en: Lump on the gum}
  kind: sign
  parents: [mouth_mass]
  zh: [(牙龈|龈乳头)~(肿物|肿块|包块|肉疙瘩|瘤样)]
  en: [(lump|growth|nodule) on gum]
necrotic_gums:
  name: {zh: 龈乳头坏死, en: Punched-out necrotic gum margins}
  kind: sign
  zh: [(龈乳头|龈缘|牙龈)~(坏死|虫蚀|刀削)]
  en: [(punched out|necrotic)~(papillae|gingiva|gum)]
map_like_tongue:
  name: {zh: 舌面地图样剥脱, en: Map-like patches on the tongue}
  kind: sign
  zh: [舌~(地图|剥脱|花剥), 舌苔~(缺了|掉了)一块]
  en: [(map like|migrating|bald) patches~tongue]
burning_tongue:
  name: {zh: 舌烧灼感, en: Burning tongue}
  parents: [mouth_burning]
  zh: [舌~(烧灼|灼痛|火辣|像烫)]
  en: [(burning|scalded)~tongue, tongue~(burn|scalded)]
peeling_lips:
  name: {zh: 唇部脱屑皲裂, en: Peeling chapped lips}
  kind: sign
  parents: [lip_dryness]
  zh: [(嘴唇|唇部|唇红|下唇)~(脱皮|起皮|脱屑|结痂), 舔(嘴|)唇]
  en: [(chapped|peeling|flaking) lips, lick lips]
short_frenulum:
  name: {zh: 舌尖上抬受限呈心形, en: Tethered heart-shaped tongue}
  kind: sign
  zh: [(伸舌|舌尖)~(心形|W形|W型), 舌(头|)伸不(出|长)]
  en: [heart shaped tongue, (short|tight) (lingual |)frenulum]
cleft_seen:
  name: {zh: 唇或腭部裂隙, en: Gap in the lip or palate}
  kind: sign
  zh: [(上唇|腭部|上腭|软腭|硬腭)~(裂开|裂隙), 奶~从鼻(孔|腔|子)]
  en: [(gap|split|opening) in~(upper lip|palate|roof of mouth)]
sunken_cheekbone:
  name: {zh: 颧部塌陷, en: Flattened cheekbone}
  kind: sign
  zh: [颧(部|弓|骨)~(塌陷|凹陷|压痛|肿胀), 眶下(区|缘)~(麻木|台阶)]
  en: [(flattened|depressed)~(cheekbone|malar|zygoma), infraorbital (numbness|step)]
