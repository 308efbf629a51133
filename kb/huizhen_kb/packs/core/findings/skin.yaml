# What a rash is made of
erythematous_patches: {name: {zh: 红斑, en: Red patches}, kind: sign, parents: [rash], zh: [红色斑(片|疹), 片状红斑, 水肿性红斑, 红(色|)斑块], en: [(red|erythematous|pink) (patch|macule|plaque)]}
papules: {name: {zh: 丘疹, en: Papules}, kind: sign, parents: [rash], zh: [(红色|)小疙瘩, 红色丘疹], en: [papular, (small|red|little|tiny) bumps]}
maculopapular_rash: {name: {zh: 斑丘疹, en: Maculopapular rash}, kind: sign, parents: [rash], zh: [麻疹样(皮疹|红斑), 猩红热样(皮疹|红斑), 充血性皮疹], en: [maculopapular, morbilliform, exanthem]}
pustules: {name: {zh: 脓疱, en: Pustules}, kind: sign, parents: [rash], zh: [脓(泡|头|点), 小脓包], en: [pustular, pus filled (bump|spot|pimple|blister|lesion)]}
skin_scaling: {name: {zh: 鳞屑, en: Scaling}, kind: sign, zh: [脱屑, (脱|掉|起|蜕)皮, 皮屑], en: [scaly, flaky, flaking, peeling, desquamation, (fine|with|overlying|white) scale]}
silvery_scale: {name: {zh: 银白色鳞屑, en: Silvery scale}, kind: sign, parents: [skin_scaling, rash], zh: [银白(色|), (厚层|多层|云母状)~鳞屑, 白色(厚|)鳞屑], en: [silvery, silver (scale|white|like), micaceous, thick~(scale|scaly)]}
auspitz_sign: {name: {zh: 薄膜现象及点状出血, en: Auspitz sign}, kind: sign, zh: [auspitz(征|), 薄膜现象, 蜡滴现象, 刮~点状出血, 束状发], en: [pinpoint bleeding]}
greasy_scale: {name: {zh: 油腻性鳞屑, en: Greasy scale}, kind: sign, parents: [skin_scaling], zh: [油(腻|脂)(性|状|)(鳞屑|痂), 头(皮|)屑], en: [dandruff, (greasy|oily|yellowish)~(scale|flakes), cradle cap]}
weeping_skin: {name: {zh: 糜烂渗出, en: Weeping skin}, kind: sign, zh: [(糜烂|皮损|皮疹|抓后|搔抓后)~(渗出|渗液|流水), 渗出倾向, 流黄水], en: [weeping (skin|rash|lesion|patch|eczema), (rash|skin|patch|lesion)~weep, oozing~(rash|skin|patch)]}
skin_erosions: {name: {zh: 皮肤糜烂面, en: Skin erosions}, kind: sign, parents: [rash, skin_ulcer], zh: [糜烂面, (疱|泡)~(破溃|易破|破裂)], en: [raw (skin|areas), denuded, blisters~(rupture|burst|break)]}
skin_crusting: {name: {zh: 结痂, en: Crusting}, kind: sign, zh: [痂皮, 血痂], en: [crust, crusty, scab]}
honey_crust: {name: {zh: 蜜黄色痂, en: Honey-coloured crust}, kind: sign, parents: [skin_crusting, rash], zh: [(蜜黄|黄|蜜)色~痂, 脓痂], en: [honey coloured, (golden|yellow|honey)~crust]}
excoriations: {name: {zh: 抓痕, en: Scratch marks}, kind: sign, parents: [itch], zh: [搔抓, 抓挠], en: [excoriation, excoriated, scratching]}
lichenification: {name: {zh: 苔藓样变, en: Lichenification}, kind: sign, parents: [skin_thickening], zh: [苔(藓|癣)(化|样变), 皮(纹|沟)加深, 皮肤~(粗糙|肥厚), 浸润肥厚], en: [lichenified, leathery]}
skin_fissures: {name: {zh: 皲裂, en: Cracked skin}, kind: sign, zh: [皮肤~(干裂|开裂), 裂口子], en: [skin~(cracked|cracking|fissure), cracks~(hands|fingers|heels)]}
polymorphic_rash: {name: {zh: 多形性皮疹, en: Polymorphic rash}, kind: sign, parents: [rash], zh: [多形(性|)(皮损|损害), 红斑(、|)丘疹(、|)(丘疱疹|水疱)], en: [papulovesicular, eczematous]}
intense_itch: {name: {zh: 剧烈瘙痒, en: Intense itch}, parents: [itch], zh: [剧痒, 奇痒, (瘙|)痒~(剧烈|难忍|明显), (特别|非常|很|好)痒, 痒得], en: [(intense|intensely|severe|very|extremely|really|terribly) (itch|itchy|pruritus|pruritic)]}
night_itch: {name: {zh: 夜间瘙痒, en: Itch at night}, parents: [itch, night_worse], zh: [(夜间|晚上|夜里)~痒, 痒~(夜间|晚上|夜里)], en: [(itch|itchy|pruritus)~night, nocturnal (itch|pruritus)]}
wheals: {name: {zh: 风团, en: Wheals}, kind: sign, parents: [rash], zh: [风疹块, 风疙瘩, (一片一片|成片)~(包|疙瘩)], en: [weal, welts, urticarial, raised~itchy~(patches|bumps)]}
fleeting_lesions: {name: {zh: 皮疹此起彼伏不留痕迹, en: Lesions come and go within a day}, kind: qualifier, zh: [此起彼伏, 时起时消, 骤起骤消, (消退|退)后不留(痕迹|痕), 小时内~消退], en: [(fade|disappear|resolve)~within~hours, appear and disappear, leave no (mark|trace)]}
dermographism: {name: {zh: 皮肤划痕征, en: Dermographism}, kind: sign, zh: [(皮肤|)划痕(试验|症|征)], en: [dermatographism, dermatographia]}
bullae: {name: {zh: 大疱, en: Bullae}, kind: sign, parents: [blister], zh: [大(水|)(疱|泡), 血(疱|泡)], en: [bulla, bullous, large blister]}
flaccid_bullae: {name: {zh: 松弛性水疱, en: Flaccid blisters}, kind: sign, parents: [bullae], zh: [松弛(性|的)(水|大)疱, (疱壁|壁)(薄|松弛)], en: [(flaccid|fragile) (bullae|blister|bulla|vesicle)]}
tense_bullae: {name: {zh: 紧张性水疱, en: Tense blisters}, kind: sign, parents: [bullae], zh: [紧张(性|的)(水|大)疱, 疱壁(较|)(紧张|厚), 不易破], en: [tense~(bullae|blister|bulla)]}
nikolsky_sign: {name: {zh: 尼氏征阳性, en: Nikolsky sign}, kind: sign, zh: [尼(氏|科利斯基)征, nikolsky(征|), 棘(层|细胞)松解征]}
skin_sloughing: {name: {zh: 表皮剥脱, en: Skin sloughing}, kind: sign, zh: [表皮(大片|)(松解|坏死|剥离), 烫伤样, 大片~(剥脱|脱落)], en: [epidermal (detachment|necrosis), skin~(slough|peeling off|detachment), sloughing]}
mucosal_erosions: {name: {zh: 多处黏膜糜烂, en: Mucosal erosions}, kind: sign, parents: [mouth_ulcer], zh: [(口腔|口唇|唇)(黏膜|粘膜|)(广泛|多处|)糜烂, 口唇~血痂, (黏|粘)膜受累], en: [mucosal involvement, (oral|mouth) erosions, haemorrhagic crust, crusted lips]}
target_lesions: {name: {zh: 靶形损害, en: Target lesions}, kind: sign, parents: [rash], zh: [(靶|虹膜)(形|样|状|型)(红斑|皮损|损害|皮疹|)], en: [targetoid, (target|iris) (like |shaped |)lesion, dusky centre]}
grouped_vesicles: {name: {zh: 簇集性水疱, en: Grouped vesicles}, kind: sign, parents: [blister], zh: [(簇集|成簇|簇状|集簇|群集|成群|成串)~(疱|泡)], en: [(grouped|clustered|cluster of|crop of)~(vesicle|blister), vesicles on erythematous base]}
dermatomal_rash: {name: {zh: 沿神经带状分布的皮疹, en: Dermatomal rash}, kind: sign, parents: [rash], zh: [带状(分布|排列), 沿~神经~(分布|排列), (不|未)(超过|过|越过)~中线, 一侧~(水疱|疱疹)], en: [dermatomal, (rash|vesicle|blister)~(dermatome|band|stripe|one side), (not cross|not crossing) midline]}
skin_allodynia: {name: {zh: 皮肤触碰即痛, en: Skin hurts to light touch}, parents: [pain], zh: [痛觉过敏, (衣服|衣物)~(摩擦|碰)~(痛|疼), 皮肤(刺痛|灼痛)], en: [allodynia, hyperaesthesia, skin~sensitive to touch]}
annular_rash: {name: {zh: 环形皮损, en: Ring-shaped rash}, kind: sign, parents: [rash], zh: [环(状|形)(皮损|皮疹|斑), 中(央|心)~(消退|自愈), 边缘~(隆起|丘疹|脱屑), 向(外|四周|周围)扩(展|大), 铜钱], en: [annular, ring (shaped|like), central clearing, (raised|active|scaly) (border|edge), circular (rash|patch)]}
herald_patch: {name: {zh: 母斑, en: Herald patch}, kind: sign, parents: [rash], zh: [(先驱|前驱)斑, 长轴~(皮纹|肋骨), 领圈(状|样), 椭圆形~(斑|皮疹)], en: [christmas tree, collarette (of |)scale, oval~(patch|macule|plaque)]}
violaceous_papules: {name: {zh: 紫红色扁平丘疹, en: Violaceous flat papules}, kind: sign, parents: [papules], zh: [紫(红|)色~丘疹, 多角形, wickham(纹|)], en: [polygonal, (violaceous|purple|purplish)~papule, flat topped]}
koebner_phenomenon: {name: {zh: 同形反应, en: Koebner phenomenon}, kind: sign, zh: [同形现象, koebner(现象|)]}
umbilicated_papules: {name: {zh: 脐凹状丘疹, en: Umbilicated papules}, kind: sign, parents: [papules], zh: [脐凹, 脐窝(状|样), 软疣小体], en: [umbilicated, central (umbilication|dimple)]}
warty_papules: {name: {zh: 疣状丘疹, en: Warty papules}, kind: sign, parents: [rash], zh: [疣状, 表面粗糙~(丘疹|质硬), 刺状突起, 表面~小黑点], en: [verrucous, warty, (rough|hyperkeratotic)~(papule|bump|growth), black dots]}
burrows: {name: {zh: 皮肤隧道, en: Burrows}, kind: sign, parents: [rash], zh: [隧道样皮损, 疥(虫|螨), 疥疮结节], en: [burrow, mites~scraping]}
finger_web_rash: {name: {zh: 指缝皮疹, en: Rash in the finger webs}, kind: sign, parents: [hand_rash], zh: [指缝], en: [(finger web|web spaces|between fingers|interdigital webs)]}
household_itch: {name: {zh: 同住者也瘙痒, en: Others at home itch too}, kind: exposure, zh: [(家人|家中|同宿舍|室友|同学|家属|同住)~痒], en: [(family|partner|roommate|sibling|wife|husband|household)~(itch|itchy|similar rash)]}
toe_web_maceration: {name: {zh: 趾间浸渍脱皮, en: Macerated toe webs}, kind: sign, parents: [foot_rash], zh: [(趾间|趾缝|脚丫|脚缝)~(浸渍|糜烂|脱皮|发白|脱屑|痒), 浸渍], en: [maceration, macerated, between toes]}
fungal_hyphae: {name: {zh: 皮屑真菌镜检阳性, en: Fungal elements in a scraping}, kind: lab, zh: [真菌(镜检|直接镜检|荧光), (皮屑|鳞屑|甲屑|病发)~(菌丝|孢子), 马拉色菌, 毛癣菌], en: [(KOH|potassium hydroxide)~(hyphae|positive), spaghetti and meatball, dermatophyte, trichophyton]}
flexural_rash: {name: {zh: 屈侧皮疹, en: Flexural rash}, kind: sign, parents: [rash], zh: [肘窝, 屈侧, 四弯], en: [flexural, antecubital, flexor (surface|aspect), (creases|inside|crook) of elbows, behind knees]}
extensor_rash: {name: {zh: 伸侧皮疹, en: Rash on extensor surfaces}, kind: sign, parents: [rash], zh: [(四肢|肘膝|下肢|小腿)伸(侧|面)], en: [extensor (surface|aspect), elbows and knees, knees and elbows]}
seborrhoeic_distribution: {name: {zh: 皮脂溢出部位皮疹, en: Rash in the seborrhoeic areas}, kind: sign, parents: [face_rash], zh: [(鼻唇沟|鼻翼|眉间|眉毛|发际)~(红斑|脱屑|鳞屑|脱皮), 皮脂溢出], en: [(scale|scaly|flaky|rash|redness)~(nasolabial|eyebrows|hairline)]}
sharply_demarcated: {name: {zh: 皮损境界清楚, en: Sharply demarcated lesion}, kind: sign, zh: [(境界|界限|界线)(清楚|清晰|分明|鲜明), (红斑|皮损)~边界清], en: [(well|sharply|clearly) demarcated, sharp (border|demarcation)], incidental: true}
contact_exposure: {name: {zh: 接触致敏或刺激物, en: Contact with an allergen or irritant}, kind: exposure, zh: [染发, (新|换|使用)~(化妆品|护肤品|洗衣液|面膜), (贴|外敷|外用)~(膏药|药膏|草药|胶布), 接触~(油漆|金属|洗涤剂|化学|橡胶|水泥), 接触部位, (项链|表带|皮带扣|耳环)], en: [new (soap|detergent|cosmetic|lotion|cream|perfume|shampoo|watch|necklace), poison (ivy|oak), nickel, hair dye, latex gloves, jewellery]}
rash_after_drug: {name: {zh: 用药后出疹, en: Rash after a new drug}, kind: exposure, zh: [(服|用|输|注射|口服|静滴)~后~(皮疹|红斑|起疹|出疹)], en: [rash~after (starting|taking), (started|began)~(days|weeks)~rash]}
high_risk_rash_drug: {name: {zh: 易致重症药疹的药物, en: Drug known for severe rashes}, kind: exposure, zh: [别嘌(呤|)醇, 卡马西平, 拉莫三嗪, 磺胺, 复方新诺明, 柳氮磺(胺|)吡啶, 氨苯砜], en: [allopurinol, carbamazepine, lamotrigine, sulfamethoxazole, co trimoxazole, sulfonamide, sulfasalazine, bactrim]}
same_site_recurrence: {name: {zh: 同一部位复发, en: Recurs at the same spot}, kind: qualifier, parents: [episodic], zh: [(同一|相同|原)(部位|位置|处)~(复发|发作|再发|出现)], en: [same (spot|site|place|location)~(each|every|again), recur~same (spot|site|place)]}
dusky_round_patch: {name: {zh: 圆形紫红斑, en: Round dusky patch}, kind: sign, parents: [erythematous_patches], zh: [(圆形|类圆形)~(紫红|暗红)(色|)斑, (紫红|暗紫)色(圆形|水肿性)斑], en: [(round|oval|circular)~(dusky|violaceous|purple)~(patch|plaque|macule)]}
erythroderma: {name: {zh: 红皮病, en: Erythroderma}, kind: sign, parents: [whole_body_rash], zh: [全身~弥漫(性|)(潮红|红斑), 剥脱性皮炎], en: [exfoliative dermatitis, erythrodermic]}
tender_shin_nodules: {name: {zh: 胫前痛性红色结节, en: Tender red nodules on the shins}, kind: sign, parents: [lower_leg_rash, skin_mass], zh: [(胫前|小腿|下肢)~(红色|痛性|红斑|疼痛性)~结节, (红色|痛性)结节~(胫前|小腿)], en: [(nodules|lumps)~(shins|anterior legs|pretibial), tender (red|erythematous) nodules]}
intense_sun_exposure: {name: {zh: 强烈日光照射, en: Intense sun exposure}, kind: exposure, zh: [曝晒, (日光|阳光|太阳)~(照射|直射), 晒了~(天|小时)], en: [sunbathing, (hours|day)~(in sun|at beach)]}
chronic_sun_exposure: {name: {zh: 长期日晒, en: Long-term sun exposure}, kind: history, zh: [长期(户外|日光|露天)], en: [(years|lifetime|chronic|extensive)~sun exposure, works outdoors, sun damaged], incidental: true}
# Infection of skin and soft tissue
local_inflammation: {name: {zh: 局部红肿热痛, en: Red hot swollen skin}, kind: sign, parents: [skin_redness, swelling], zh: [(局部|皮肤|患处)红肿, 红(、|)肿(、|)热(、|)痛], en: [(skin|area)~(red|erythematous)~(swollen|warm|hot), induration, indurated]}
spreading_redness: {name: {zh: 红肿迅速扩大, en: Spreading redness}, kind: sign, parents: [skin_redness], zh: [(红肿|红斑|肿胀)~(扩大|蔓延|扩散), 红肿~(边界|界限)不清, 弥漫(性|)红肿], en: [(spreading|expanding) (redness|erythema), (redness|erythema)~(spread|expand), (poorly demarcated|ill defined)~(erythema|redness)]}
bright_red_plaque: {name: {zh: 鲜红色边界清楚的斑片, en: Bright red raised plaque}, kind: sign, parents: [skin_redness, erythematous_patches], zh: [鲜红(色|)~(斑|红疹|皮疹), 片状红疹, 色鲜红, 中(间|央)(色|)较淡, 红肿~(边界|界限)清], en: [(bright|fiery) red~(plaque|patch|rash|skin), raised~demarcated~(erythema|border|plaque)]}
fluctuance: {name: {zh: 波动感, en: Fluctuance}, kind: sign, zh: [(触|扪)及波动, 有波动, 穿刺~脓(液|)], en: [fluctuant]}
skin_pus: {name: {zh: 皮肤流脓, en: Pus from the skin}, kind: sign, zh: [(破溃|伤口|创面|挤出|挤压)~脓, (局部|皮肤)化脓], en: [(draining|oozing|leaking) pus, pus~(came out|draining)]}
follicular_lesions: {name: {zh: 毛囊性丘疹脓疱, en: Follicular papules and pustules}, kind: sign, parents: [papules], zh: [毛囊(性|口|)(丘疹|脓疱), 以毛囊为中心], en: [follicular (papule|pustule), (around|centred on|at) hair follicle]}
painful_red_nodule: {name: {zh: 红肿疼痛的硬结, en: Painful red nodule}, kind: sign, parents: [skin_mass, skin_redness], zh: [(红肿|红色|痛性)~(硬结|小结节), (锥|圆锥)(形|状)隆起, 脓栓, 火疖], en: [(painful|tender)~(red|erythematous)~(lump|bump|nodule), (red|erythematous)~(painful|tender)~(lump|bump|nodule)]}
multiple_pus_points: {name: {zh: 多个脓头, en: Several pus points}, kind: sign, parents: [pustules, skin_pus], zh: [(多个|多处|数个)~(脓头|脓点|脓栓), 蜂窝状~(脓|破溃), 火山口状~脓], en: [multiple~(draining|pus)~(openings|points|heads)]}
red_streak: {name: {zh: 皮肤红线, en: Red streak up the limb}, kind: sign, parents: [skin_redness], zh: [红线, 红色线条], en: [lymphangitic, (red|erythematous) streak]}
skin_necrosis: {name: {zh: 皮肤坏死, en: Skin necrosis}, kind: sign, zh: [皮肤~(发黑|紫黑|暗紫|变黑), (筋膜|组织|肌肉)坏死, 洗碗水样], en: [(necrotic|dusky|blackened) (skin|tissue), skin~(dusky|necrotic|black), dishwater]}
soft_tissue_gas: {name: {zh: 软组织积气, en: Gas along fascial planes}, kind: sign, zh: [(软组织|肌间|筋膜|肌群|肌肉)~(积气|气体|气影), (伤口|患肢|小腿|大腿)~(捻发|气泡)], en: [(soft tissue|fascial|subcutaneous) (gas|air), gas~(soft tissue|fascia|muscle), crepitus~(skin|wound|thigh|leg)]}
foul_wound: {name: {zh: 伤口恶臭, en: Foul-smelling wound}, kind: sign, parents: [wound], zh: [(伤口|创面|渗液|渗出)~(恶臭|臭味)], en: [(foul|malodorous)~wound, wound~(foul|odour)]}
nail_fold_inflammation: {name: {zh: 甲沟红肿, en: Inflamed nail fold}, kind: sign, parents: [redness, swelling], zh: [(甲沟|甲周|甲旁|甲缘|甲根|指甲旁|指甲边|甲襞)~(红|肿|脓|痛|疼), 甲下(积|)脓, (拔|撕)倒刺], en: [nail fold, (red|swollen|pus|swelling|redness)~(around|beside|next to)~(nail|fingernail|toenail), hangnail]}
pulp_swelling: {name: {zh: 指腹肿胀跳痛, en: Tense finger pulp}, kind: sign, parents: [finger_swelling, finger_pain], zh: [(指腹|末节)~(肿|跳痛)], en: [(finger|thumb) (pulp|pad)]}
nail_edge_embedded: {name: {zh: 甲缘嵌入, en: Nail edge digs in}, kind: sign, zh: [甲~(嵌入|长进|长到肉|刺入)], en: [(nail|toenail)~(digging|growing|grown|embedded) (in|into)]}
intertriginous_abscesses: {name: {zh: 腋窝腹股沟反复脓肿, en: Recurrent boils in the armpits or groin}, kind: sign, parents: [skin_mass], zh: [(腋下|腋窝|腹股沟)~反复~(脓肿|结节|流脓)], en: [(recurrent|recurring)~(boils|abscess|nodules)~(axilla|armpit|groin), double comedones, rope like scar]}
pressure_point_sore: {name: {zh: 受压部位皮肤破损, en: Sore over a pressure point}, kind: sign, parents: [skin_ulcer], zh: [(骶尾|骶部|受压|坐骨结节)~(破溃|溃疡|溃烂|发红|破损)], en: [(ulcer|sore|wound|breakdown)~(sacrum|sacral|ischial|bony prominence), sacral (ulcer|sore|wound)]}
# Face, hair, nails and pigment
comedones: {name: {zh: 粉刺, en: Comedones}, kind: sign, parents: [rash], zh: [黑头, 白头粉刺, 闭口粉刺, (长|冒|起)痘, 痘痘], en: [comedo, blackhead, whitehead, pimple, zits, breakouts]}
oily_skin: {name: {zh: 皮肤油腻, en: Oily skin}, zh: [(面部|脸|头皮|头发|皮肤)~(出油|油腻|很油), 皮脂(分泌|)(旺盛|增多)], en: [(greasy|oily) (face|hair|scalp), seborrhoea]}
skin_scarring: {name: {zh: 瘢痕, en: Scarring}, kind: sign, zh: [(凹陷性|萎缩性|遗留|留下)(瘢痕|疤痕), 痘(印|坑)], en: [(pitted|atrophic|ice pick) scar], incidental: true}
central_facial_redness: {name: {zh: 面中部持续潮红, en: Central facial redness}, kind: sign, parents: [face_redness], zh: [(鼻部|鼻尖|鼻头|面中部)~(潮红|红斑|发红), 鼻赘, 红鼻子], en: [rhinophyma, (redness|erythema)~(nose and cheeks|cheeks and nose), centrofacial]}
telangiectasia: {name: {zh: 皮肤毛细血管扩张, en: Telangiectasia}, kind: sign, zh: [毛细血管扩张, (面部|脸上|脸|面颊)~红血丝], en: [telangiectatic, (visible|broken) (blood vessels|capillaries)]}
hair_loss: {name: {zh: 脱发, en: Hair loss}, zh: [掉(头|)发, 头发~(脱落|稀疏|变少|掉), 毛发(脱落|稀疏), 秃头, 秃顶], en: [alopecia, losing hair, hair~(falling out|thinning|shedding), thinning hair, bald]}
patchy_hair_loss: {name: {zh: 斑片状脱发, en: Patchy hair loss}, kind: sign, parents: [hair_loss], zh: [(斑状|片状|圆形|斑片状|椭圆形)~(脱发|秃), 脱发(斑|区), 秃了一块, 头发~掉了一(块|片), 感叹号(样|状|)发], en: [bald (patch|spot), (patch|patches) of (hair loss|alopecia), exclamation (mark|point) hair]}
patterned_hair_loss: {name: {zh: 发际线后移或头顶稀疏, en: Patterned hair loss}, kind: sign, parents: [hair_loss], zh: [发际线~(后移|后退|上移|变高), 头顶~(稀疏|脱发|稀少), 发缝~宽, 头发~(变细|细软)], en: [receding hairline, hairline~recede, thinning~(crown|vertex|temples), widening~part]}
broken_hairs: {name: {zh: 断发, en: Broken hairs}, kind: sign, parents: [hair_loss], zh: [菌鞘, 黄癣痂, (头发|病发)~折断], en: [broken off hair, kerion]}
nail_pitting: {name: {zh: 甲顶针样凹陷, en: Nail pitting}, kind: sign, zh: [顶针(样|状), 甲~点状凹陷, 甲(剥离|分离)], en: [(pitted|pitting of|pits in) (nails|fingernails), onycholysis, oil drop]}
thickened_nails: {name: {zh: 甲增厚变色, en: Thick discoloured nails}, kind: sign, zh: [(指甲|趾甲|甲板)~(增厚|变厚|变黄|浑浊|混浊|变脆|灰黄), 甲下碎屑], en: [(thick|thickened|yellow|crumbly|discoloured)~(nail|toenail), (nail|toenail)~(thick|thickened|yellow|crumbly), subungual (debris|hyperkeratosis)]}
depigmented_patches: {name: {zh: 色素脱失斑, en: Depigmented patches}, kind: sign, zh: [色素脱失, (皮肤|面部|手背|颈部|躯干)~白斑, (瓷|乳)白色~斑, 毛发变白], en: [depigmentation, depigmented, (white|milky) (patch|spot)~(skin|hands|face), loss of (pigment|skin colour)]}
fine_scaly_macules: {name: {zh: 色素减退或淡褐色细屑斑, en: Pale or tan macules with fine scale}, kind: sign, parents: [rash], zh: [色素减退, (淡白|淡褐|浅褐|灰白)色~斑, 糠(秕|)(状|样)~屑], en: [hypopigmented, (tan|lighter|pale) (patch|macule|spot), not tan]}
facial_brown_patches: {name: {zh: 面部褐色斑片, en: Brown facial patches}, kind: sign, zh: [(面部|颧部|面颊|脸上|两颊)~(褐色|色斑|长斑)], en: [(brown|dark|hyperpigmented) (patch|macule)~(face|cheek|forehead)]}
residual_pigmentation: {name: {zh: 皮损消退后色素沉着, en: Pigmentation left after a lesion}, kind: sign, zh: [(遗留|留有|留下)~色素沉着], en: [post inflammatory hyperpigmentation, residual hyperpigmentation, leaving~(hyperpigmentation|dark)]}
pigmented_lesion: {name: {zh: 色素性皮损, en: Pigmented lesion}, kind: sign, zh: [(黑|褐|黑褐|棕褐)色~(斑疹|丘疹|肿物|结节|斑块|皮损), 黑斑, 黑痣, 甲~黑线], en: [(pigmented|dark|black|brown) (lesion|spot|macule|papule|nodule|growth), mole]}
changing_mole: {name: {zh: 色素痣近期改变, en: Changing mole}, kind: sign, parents: [pigmented_lesion], zh: [(痣|黑斑)~(增大|变大|破溃|出血|加深|变黑), 颜色(不均|深浅不一), 色(泽|素)不均, 卫星(灶|结节)], en: [(mole|spot)~(changed|changing|growing|grown|darker|bigger|bleed), (variegated|uneven|multiple|varied) (colour|pigmentation), colour variegation, asymmetric~(lesion|mole|macule), (mole|macule|lesion)~irregular border]}
stuck_on_lesion: {name: {zh: 黏着状疣状斑块, en: Stuck-on waxy plaque}, kind: sign, parents: [pigmented_lesion], zh: [(贴|粘|黏)(在|附于|着于)皮(肤|面), 角(质|)栓], en: [stuck on, waxy~(plaque|papule|lesion), horn cysts]}
pearly_nodule: {name: {zh: 珍珠样边缘的结节, en: Pearly nodule}, kind: sign, parents: [skin_mass], zh: [珍珠(样|状), 边缘~(卷起|卷曲|内卷), 侵蚀性溃疡, 鼠咬状], en: [pearly, rolled (border|edge), translucent (papule|nodule)]}
non_healing_skin_ulcer: {name: {zh: 经久不愈的皮肤溃疡, en: Non-healing skin lesion}, kind: sign, parents: [skin_ulcer], zh: [(溃疡|破溃|创面|伤口)~(经久不愈|不愈合|长期不愈|迁延不愈|久治不愈)], en: [(non healing|nonhealing) (ulcer|sore|lesion|wound), (sore|ulcer|lesion)~(not heal|won't heal|never heals)]}
keratotic_nodule: {name: {zh: 角化或菜花状皮肤肿物, en: Keratotic or fungating nodule}, kind: sign, parents: [skin_mass], zh: [(皮肤|头皮|面部|创面|溃疡)~菜花, 边缘~外翻, 角化(性|)(结节|斑块), 皮角], en: [(keratotic|hyperkeratotic|crusted) (nodule|plaque), everted edge, cutaneous horn]}
central_punctum: {name: {zh: 肿物中央有小孔, en: Central punctum}, kind: sign, parents: [skin_mass], zh: [(中央|中心|表面|顶端)~(黑点|小孔|开口), 挤出~(豆渣|豆腐渣|粉渣|白色)], en: [punctum, cheesy (material|contents)]}
overgrown_scar: {name: {zh: 瘢痕超出原伤口增生, en: Scar growing beyond the wound}, kind: sign, parents: [skin_mass], zh: [(瘢痕|疤痕)~(增生|隆起|增大|高出), 蟹足(样|状), 超(出|过)原~范围], en: [(raised|thick|hypertrophic) scar, beyond~(original|wound) (wound|injury|margin|border), scar~(growing|raised)]}
acantholysis: {name: {zh: 棘层松解, en: Acantholysis}, kind: imaging, zh: [表皮内(水|)疱, 棘细胞间~(IgG|沉积), 天疱疮细胞], en: [intraepidermal (blister|split), intercellular IgG, tombstone, (net like|fishnet)~IgG]}
subepidermal_blister: {name: {zh: 表皮下水疱, en: Subepidermal blister}, kind: imaging, zh: [表皮下疱, 基底膜带~(线状|沉积)], en: [subepidermal, linear~(IgG|C3)~basement membrane]}
# Bleeding into the skin, and general changes of skin, hair and nails
skin_hyperpigmentation: {name: {zh: 皮肤色素沉着, en: Darkened skin}, kind: sign, zh: [色素沉着, 肤色变深], en: [hyperpigmented, darkened patches]}
