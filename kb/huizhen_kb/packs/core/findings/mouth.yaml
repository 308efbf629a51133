# Teeth and gums
tooth_pain: {name: {zh: 牙痛, en: Toothache}, of: [tooth, pain], zh: [牙疼], en: [odontalgia]}
tooth_cavity: {name: {zh: 龋洞, en: Cavity in a tooth}, kind: sign, incidental: true, zh: [牙(齿|上|)(有|有个|)(洞|黑点|发黑|黑洞), 龋坏, 深龋, 残(根|冠), 探诊(敏感|酸痛), 卡探针], en: [(hole|cavity|black spot) in tooth, (carious|decayed|rotten) (tooth|teeth|molar|lesion), poor dentition]}
tooth_thermal_sensitivity: {name: {zh: 牙齿冷热刺激痛, en: 'Tooth sensitive to cold, heat or sweets'}, parents: [tooth_pain], zh: [冷热(刺激|酸甜|)(痛|敏感|疼痛|加重), (冷|热|酸甜)刺激(痛|敏感|疼痛), 牙~(遇冷|遇热|吃甜|凉水|冷水), 牙(齿|)(敏感|酸软)], en: [(tooth|teeth)~(sensitive|sensitivity), (sensitive|sensitivity) to (hot and cold|sweet|cold drinks), sensitive (tooth|teeth)]}
spontaneous_tooth_pain: {name: {zh: 牙齿自发痛, en: Spontaneous or lingering tooth pain}, parents: [tooth_pain], zh: [自发(性|)(痛|疼痛|阵痛), 刺激去除后~(持续|仍), (不能|无法)(定位|指出)(患牙|), 牙(疼|痛)得睡不着], en: [lingering (pain|toothache), (toothache|tooth pain)~(awake|wakes)]}
pain_on_biting: {name: {zh: 咬合痛, en: Pain on biting}, parents: [tooth_pain], zh: [(咬物|咀嚼)(痛|疼痛), 不敢(咬|对合), (浮出|伸长|浮起)感], en: [(pain|hurt|painful) (on|when|to|with) (bite|biting), tooth~(raised|elevated|high)]}
food_impaction: {name: {zh: 食物嵌塞, en: Food packing between teeth}, zh: [塞牙, 嵌塞], en: [food (packing|trapping)]}
loose_teeth: {name: {zh: 牙齿松动, en: Loose teeth}, kind: sign, zh: [牙(齿|)~松动, 松动(I|II|III|Ⅰ|Ⅱ|Ⅲ)度, 牙(齿|)(移位|脱落)], en: [(loose|mobile|wobbly) (tooth|teeth), tooth (mobility|loss), teeth~loose]}
periodontal_pockets: {name: {zh: 牙周袋, en: Periodontal pockets}, kind: sign, zh: [牙周(溢脓|袋溢脓), 附着丧失, 探诊深度, 牙槽骨(吸收|破坏)], en: [(deep|gum) pockets, attachment loss, alveolar bone loss]}
gum_recession: {name: {zh: 牙龈退缩, en: Receding gums}, kind: sign, zh: [牙龈萎缩, 牙根(暴露|外露)], en: [(gum|gingival) recession, gums~recede]}
dental_calculus: {name: {zh: 牙石菌斑, en: Dental plaque and tartar}, kind: sign, incidental: true, zh: [牙(结|)石, 牙垢, 菌斑, 软垢, 口腔卫生(差|不良|较差)], en: [tartar, dental (plaque|calculus), poor (oral|dental) hygiene]}
gum_bleeding: {name: {zh: 牙龈出血, en: Bleeding gums}, of: [gum, bleeding], zh: [刷牙(时|)(出血|流血|带血), 牙(齿|)出血, 探诊出血], en: [bleed~(brushing|flossing), bleeding on probing]}
gum_sinus: {name: {zh: 牙龈脓包或瘘管, en: Gum boil}, kind: sign, parents: [gum_swelling], zh: [牙龈~(脓包|瘘管|窦道|鼓包|流脓|溢脓), (前庭沟|移行沟)~(变浅|肿胀|波动)], en: [gumboil, parulis, (pus|pimple)~gum]}
periapical_lucency: {name: {zh: 根尖周透射影, en: Periapical radiolucency}, kind: imaging, zh: [根尖(周|区|)~(阴影|暗影|低密度|透射), 牙髓(无活力|坏死|活力测试无反应)], en: [periapical (lucency|radiolucency), non vital (tooth|pulp)]}
partly_erupted_wisdom_tooth: {name: {zh: 智齿阻生, en: Partly erupted wisdom tooth}, kind: sign, zh: [智齿, 阻生(齿|牙), 第三磨牙, (龈瓣|盲袋), 磨牙后区~(肿|痛), (最里面|最后面)~牙], en: [wisdom (tooth|teeth), third molar, operculum]}
halitosis: {name: {zh: 口臭, en: Bad breath}, incidental: true, zh: [口(腔|气|中)(异味|重|臭味), 嘴(里|巴|)(臭|有味)], en: [halitosis, (foul|smelly|foul smelling|malodorous) breath, fetor oris]}
jaw_clicking: {name: {zh: 颞下颌关节弹响, en: Jaw clicking}, zh: [(张口|开口|张嘴|下颌|咀嚼|耳前)~(弹响|咔咔|响声), 开口型(偏斜|异常)], en: [jaw~(click|pop|lock), (clicking|popping)~(jaw|mouth|chewing)]}
bruxism: {name: {zh: 磨牙或紧咬牙, en: Teeth grinding}, kind: history, zh: [夜磨牙, (夜间|睡觉|晚上)磨牙, 偏侧咀嚼, 紧咬牙], en: [bruxism, (grind|clench) (teeth|jaw), jaw clenching]}
malocclusion: {name: {zh: 咬合错乱, en: Disturbed bite}, kind: sign, zh: [咬合(关系|)(紊乱|错乱|异常|不良), 牙齿(咬|对)不(上|齐), 开(合|颌)畸形], en: [malocclusion, teeth~(don't|do not) (meet|fit|line up), bite feels (off|wrong)], zh_normal: [咬合关系(正常|良好|可)], en_normal: [normal occlusion]}
floor_of_mouth_swelling: {name: {zh: 口底肿胀, en: Swollen floor of mouth}, kind: sign, zh: [口底~(肿胀|抬高|水肿), 舌(体|)(被|)(抬高|上抬), (颏下|颌下)~(板样|弥漫性肿)], en: [floor of mouth~(swollen|elevated|indurated|swelling), (elevated|raised) (tongue|floor of mouth), (woody|brawny)~(submandibular|neck)]}

# Mucosa and salivary glands
mouth_ulcer: {name: {zh: 口腔溃疡, en: Mouth ulcer}, of: [mouth, ulcer], zh: [口疮, 口舌生疮, 嘴里(破|烂)], en: [mouth sores, sores in mouth]}
recurrent_oral_ulcers: {name: {zh: 反复口腔溃疡, en: Recurrent mouth ulcers}, parents: [mouth_ulcer], zh: [(反复|复发性|经常|频繁)(发作|出现|发生|发作的|长|)口腔溃疡, 口腔溃疡~反复], en: [(recurrent|recurring|frequent) (painful |)(oral|mouth) (ulcer|ulceration|sores)]}
haloed_oral_ulcer: {name: {zh: 黄底红晕的圆形浅溃疡, en: Round shallow ulcer with a red halo}, kind: sign, parents: [mouth_ulcer], zh: [溃疡~(红晕|黄色假膜|黄白色假膜), 黄红凹痛], en: [ulcer~(erythematous|red) (halo|border|rim), (round|oval) shallow ulcer]}
non_healing_oral_ulcer: {name: {zh: 口腔溃疡经久不愈, en: Non-healing indurated mouth ulcer}, kind: sign, parents: [mouth_ulcer], zh: [(舌|口腔|颊|牙龈|唇)~溃疡~(不愈|未愈|不好|质硬), (舌缘|舌腹|舌侧缘)~(浸润|硬结)], en: [(non healing|nonhealing|indurated)~(tongue|mouth|oral|lip), (tongue|mouth|lip)~ulcer~(not healed|won't heal|indurated)]}
wipeable_white_plaques: {name: {zh: 口腔可拭去的白膜, en: White oral plaques that wipe off}, kind: sign, zh: [(口腔|舌|颊)~(凝乳|乳凝块)(状|样), (口腔|舌|颊|上腭)~(白膜|白色假膜|白色伪膜|白色膜状|白色斑膜), 可(以|被|)(擦|拭|刮)(去|掉|除)], en: [white~(scrape|wipe) off, (can be|easily) (scraped|wiped) (off|away), (curd like|creamy) white (plaque|patch)]}
oral_white_patch: {name: {zh: 口腔白色斑块, en: White patch in the mouth}, kind: sign, zh: [(口腔|舌|颊|牙龈|口底)~(白色斑块|白色斑片|发白)], en: [white (patch|plaque|lesion)~(tongue|mouth|buccal|oral|cheek|palate)]}
fixed_white_patch: {name: {zh: 白斑不能擦去, en: White patch that does not wipe off}, kind: sign, parents: [oral_white_patch], zh: [(不能|不可|无法|不易)(被|)(擦|拭|刮)(去|掉|除), 擦不掉], en: [(cannot|can't|not) (be |)(scraped|wiped|rubbed) (off|away)]}
oral_white_striae: {name: {zh: 口腔黏膜网状白纹, en: Lacy white oral striae}, kind: sign, zh: [(颊|口腔|舌|黏膜)~(白色网纹|网状白|白色条纹|白纹|白色花纹|网纹), 珠光白色], en: [(lacy|reticular|lace like) white, white (lacy|reticular|striae)]}
glossitis: {name: {zh: 舌炎, en: Glossitis}, kind: sign, zh: [镜面舌, 牛肉(样|)舌, 舌乳头萎缩, 舌(面|)光滑, 舌(质|)(绛红|鲜红)], en: [(smooth|beefy|beefy red|atrophic|depapillated) tongue, tongue~(smooth|beefy)]}
angular_cheilitis: {name: {zh: 口角炎, en: Angular cheilitis}, kind: sign, zh: [口角(糜烂|皲裂|开裂|裂开), 烂嘴角], en: [angular stomatitis, cheilosis, (cracks|fissures)~corners of mouth]}
lip_freckling: {name: {zh: 口唇黑色素斑, en: Dark spots on the lips}, kind: sign, zh: [(口唇|唇|口周|颊黏膜)~(黑斑|色素斑|黑色斑点|色素沉着斑|褐色斑)], en: [(pigmented|hyperpigmented|dark|brown) (macules|spots)~(lips|buccal|mouth), (perioral|mucocutaneous) (pigmentation|freckling)]}
drooling: {name: {zh: 流涎, en: Drooling}, zh: [流口水, 唾液(增多|外流|分泌增多), 口水(多|增多)], en: [drool, sialorrhoea, (excessive|increased) salivation, hypersalivation]}
denture_use: {name: {zh: 佩戴义齿, en: Denture wearer}, kind: history, incidental: true, zh: [(戴|佩戴)(假牙|义齿), 不良修复体], en: [wear dentures, ill fitting denture]}
mealtime_gland_swelling: {name: {zh: 进食时唾液腺肿痛, en: Salivary swelling at meals}, zh: [(进食|吃饭|进餐)(时|后)~(颌下|腮腺|腺体|腮部)~(肿|胀), (颌下|下颌下)~(进食|吃饭)~(肿|胀|增大)], en: [(submandibular|under jaw|parotid)~swell~(meal|eating), swelling~(during|before) (meal|eating)]}
salivary_stone_seen: {name: {zh: 唾液腺导管结石影, en: Stone in a salivary duct}, kind: imaging, zh: [(颌下腺|下颌下腺|口底|腮腺)~(结石影|强回声|硬结|高密度影)], en: [(stone|calculus|calcification)~(Wharton|Wharton's|Stensen's|submandibular duct|floor of mouth)]}
salivary_duct_pus: {name: {zh: 唾液腺导管口溢脓, en: Pus from a salivary duct}, kind: sign, zh: [导管(口|开口)~(溢脓|脓性|脓液|流脓)], en: [(pus|purulent)~(Stensen|Stensen's|Wharton's|parotid duct|duct opening)]}
translucent_oral_cyst: {name: {zh: 唇或口底半透明囊泡, en: Translucent swelling of lip or floor of mouth}, kind: sign, parents: [mouth_mass], zh: [(下唇|舌下|口底|舌腹)~(囊泡|小泡|半透明|淡蓝色|浅蓝色|囊性肿物|肿物), 蛋清样(黏稠|)(液|液体|黏液)], en: [(translucent|bluish|dome shaped)~(lower lip|floor of mouth|under tongue), (lump|bump|cyst)~lower lip]}
