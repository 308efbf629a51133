# What a rash is made of
erythematous_patches:
  name: {zh: 红斑, en: Red patches}
  kind: sign
  parents: [rash]
  zh: [红色斑(片|疹), 片状红斑, 水肿性红斑, 红(色|)斑块, (一片|一块|成片|大片)(发|)红, 暗红斑, 淡红(色|)斑]
  en: [(red|erythematous|pink) (patch|macule|plaque), (red|pink) (blotch|blotches|mark), blotchy (rash|skin),
    (red|pink|erythematous) (scaly|itchy|flaky|raised|dry) (patch|plaque|area)]
papules:
  name: {zh: 丘疹, en: Papules}
  kind: sign
  parents: [rash]
  zh: [(红色|)小疙瘩, 红色丘疹, 小红疙瘩, (粟粒|针头|针尖|米粒)~(疹|疙瘩), 小红包]
  en: [papular, (small|red|little|tiny) bumps, (itchy|pink|raised) (bumps|spots), bumpy rash]
  hpo: HP:0200034
maculopapular_rash:
  name: {zh: 斑丘疹, en: Maculopapular rash}
  kind: sign
  parents: [rash]
  zh: [麻疹样(皮疹|红斑), 猩红热样(皮疹|红斑), 充血性皮疹, 弥漫(性|)红(色|)(斑疹|皮疹)]
  en: [maculopapular, morbilliform, exanthem, measles like rash, macules and papules, flat and raised~(spots|rash)]
pustules:
  name: {zh: 脓疱, en: Pustules}
  kind: sign
  parents: [rash]
  zh: [脓(泡|头|点), 小脓包, 白(尖|头)儿, (带|冒)白(尖|头), 脓性(疱|丘疹)]
  en: [pustular, pus filled (bump|spot|pimple|blister|lesion), (yellow|white) (headed|topped) (spot|bump),
    spots~filled with pus]
  hpo: HP:0200039
skin_scaling:
  name: {zh: 鳞屑, en: Scaling}
  kind: sign
  zh: [脱屑, (脱|掉|起|蜕)皮, 皮屑, 掉(白|)(屑|渣), 起(白|干)皮]
  en: [scaly, flaky, flaking, peeling, desquamation, (skin|patch|rash)~(flake|peel), flakes, dry scale,
    (fine|with|overlying) scale]
silvery_scale:
  name: {zh: 银白色鳞屑, en: Silvery scale}
  kind: sign
  parents: [skin_scaling, rash]
  zh: [银白(色|), (厚层|多层|云母状)~鳞屑, 白色(厚|)鳞屑, 白色~(皮屑|鳞屑), 一层层~(皮|屑)]
  en: [silvery, silver (scale|white|like), micaceous, thick~(scale|scaly), white (flaky |thick |)(scale|flakes),
    scaly plaques, thick~red (patches|plaques)]
auspitz_sign:
  name: {zh: 薄膜现象及点状出血, en: Auspitz sign}
  kind: sign
  zh: [auspitz(征|), 薄膜现象, 蜡滴现象, 刮~点状出血, 束状发]
  en: [pinpoint bleeding]
  hpo: HP:6000724
greasy_scale:
  name: {zh: 油腻性鳞屑, en: Greasy scale}
  kind: sign
  parents: [skin_scaling]
  zh: [油(腻|脂)(性|状|)(鳞屑|痂), 头(皮|)屑]
  en: [dandruff, (greasy|oily|yellowish)~(scale|flakes), cradle cap]
weeping_skin:
  name: {zh: 糜烂渗出, en: Weeping skin}
  kind: sign
  zh: [(糜烂|皮损|皮疹|抓后|搔抓后)~(渗出|渗液|流水), 渗出倾向, 流黄水, (水泡|水疱|疹子|疙瘩)~(流水|渗水|出水)]
  en: [weeping (skin|rash|lesion|patch|eczema), (rash|skin|patch|lesion)~weep, oozing~(rash|skin|patch),
    (sores|blisters|rash|patches)~ooze]
skin_erosions:
  name: {zh: 皮肤糜烂面, en: Skin erosions}
  kind: sign
  parents: [rash, skin_ulcer]
  zh: [糜烂面, (疱|泡)~(破溃|易破|破裂), (疱|泡)~破了, (皮肤|皮损)糜烂]
  en: [raw (skin|areas), denuded, blisters~(rupture|burst|break), (skin|area) (is|was|became) raw,
    erosions~(trunk|back|scalp|skin)]
  hpo: HP:0200041
skin_crusting: {name: {zh: 结痂, en: Crusting}, kind: sign, zh: [痂皮, 血痂], en: [crust, crusty, scab]}
honey_crust:
  name: {zh: 蜜黄色痂, en: Honey-coloured crust}
  kind: sign
  parents: [skin_crusting, rash]
  zh: [(蜜黄|黄|蜜)色~痂, 脓痂, 黄(色|)痂, 黄水~结痂]
  en: [honey coloured, (golden|yellow|honey)~crust, (golden|yellow|honey|yellowish|amber)~scab, cornflake]
excoriations:
  name: {zh: 抓痕, en: Scratch marks}
  kind: sign
  parents: [itch]
  zh: [搔抓, 抓挠, 挠(破|出血|得)]
  en: [excoriation, excoriated, scratch marks]
lichenification:
  name: {zh: 苔藓样变, en: Lichenification}
  kind: sign
  parents: [skin_thickening]
  zh: [苔(藓|癣)(化|样变), 皮(纹|沟)加深, 皮肤~(粗糙|肥厚), 浸润肥厚, 皮(肤|)~越(抓|挠)越厚, 苔藓样(斑|斑块|斑片)]
  en: [lichenified, leathery, (thickened|accentuated|exaggerated) skin (lines|markings),
    skin~thick~(rubbing|scratching)]
  hpo: HP:0100725
skin_fissures:
  name: {zh: 皲裂, en: Cracked skin}
  kind: sign
  zh: [皮肤~(干裂|开裂), 裂口子]
  en: [skin~(cracked|cracking|fissure), cracks~(hands|fingers|heels)]
  hpo: HP:0031057
polymorphic_rash:
  name: {zh: 多形性皮疹, en: Polymorphic rash}
  kind: sign
  parents: [rash]
  zh: [多形(性|)(皮损|损害), 红斑(、|)丘疹(、|)(丘疱疹|水疱)]
  en: [papulovesicular, eczematous]
intense_itch:
  name: {zh: 剧烈瘙痒, en: Intense itch}
  parents: [itch]
  zh: [剧痒, 奇痒, (瘙|)痒~(剧烈|难忍|明显), (特别|非常|很|好)痒, 痒得(厉害|不行|要命|难受|受不了|睡不着|钻心), 痒死]
  en: [(intense|intensely|severe|very|extremely|really|terribly) (itch|itchy|pruritus|pruritic),
    (unbearable|maddening|incredibly|relentless|constant) (itch|itchy), (cannot|can't) stop scratching,
    scratch~until~bleed, itch like crazy]
night_itch:
  name: {zh: 夜间瘙痒, en: Itch at night}
  parents: [itch, night_worse]
  zh: [(夜间|晚上|夜里)~痒, 痒~(夜间|晚上|夜里), 痒醒, 被窝~痒, 夜(间|晚)(尤甚|为甚)~痒]
  en: [(itch|itchy|pruritus)~night, nocturnal (itch|pruritus), (itch|itchy|scratching)~(in bed|bedtime|awake),
    scratching~night]
wheals:
  name: {zh: 风团, en: Wheals}
  kind: sign
  parents: [rash]
  zh: [风疹块, 风疙瘩, (一片一片|成片)~(包|疙瘩), 风团样, (像|似)蚊子(咬|叮), 一(抓|挠)就~(起|鼓), 大小不等~水肿性,
    (浑身|全身|满身)(都|)起(了|满|)(大|)(包|疙瘩|风团)]
  en: [weal, welts, urticarial, raised~itchy~(patches|bumps), (itchy|raised)~(blotches|swellings), like nettle stings]
fleeting_lesions:
  name: {zh: 皮疹此起彼伏不留痕迹, en: Lesions come and go within a day}
  kind: qualifier
  zh: [此起彼伏, 时起时消, 骤起骤消, (消退|退)后不留(痕迹|痕), 小时内~消退, (疹|风团|疙瘩)~(小时|一会儿)~消,
    (疹|风团|疙瘩)~时隐时现]
  en: [(fade|disappear|resolve)~within~hours, appear and disappear, leave no (mark|trace),
    (rash|welts|spots|one|patches)~(fades|vanishes)~hours, new ones (appear|pop up|come up),
    (rash|welts|patches)~move around]
dermographism:
  name: {zh: 皮肤划痕征, en: Dermographism}
  kind: sign
  zh: [(皮肤|)划痕(试验|症|征)]
  en: [dermatographism, dermatographia]
  hpo: HP:0011971
bullae:
  name: {zh: 大疱, en: Bullae}
  kind: sign
  parents: [blister]
  zh: [大(水|)(疱|泡), 血(疱|泡)]
  en: [bulla, bullous, large blister]
flaccid_bullae:
  name: {zh: 松弛性水疱, en: Flaccid blisters}
  kind: sign
  parents: [bullae]
  zh: [松弛(性|的)(水|大)疱, (疱壁|壁)(薄|松弛), 薄壁(水|大)疱, 疱~松弛, 松弛易破]
  en: [(flaccid|fragile) (bullae|blister|bulla|vesicle), blisters~(burst|rupture|break|pop) easily,
    (floppy|thin walled) blister]
tense_bullae:
  name: {zh: 紧张性水疱, en: Tense blisters}
  kind: sign
  parents: [bullae]
  zh: [紧张(性|的)(水|大)疱, 疱壁(较|)(紧张|厚), 不易破, 厚壁(水|大)疱, 疱壁~紧张]
  en: [tense~(bullae|blister|bulla), (firm|thick walled|taut)~blister]
nikolsky_sign:
  name: {zh: 尼氏征阳性, en: Nikolsky sign}
  kind: sign
  zh: [尼(氏|科利斯基)征, nikolsky(征|), 棘(层|细胞)松解征]
  en: [skin~(slides|shears|slips|separates)~(pressure|rubbed|rubbing|touch),
    (pressure|rubbing)~skin~(slough|separate|peel)]
skin_sloughing:
  name: {zh: 表皮剥脱, en: Skin sloughing}
  kind: sign
  zh: [表皮(大片|)(松解|坏死|剥离), 烫伤样, 大片~(剥脱|脱落), 皮肤~(大片|成片|整片)~(脱|掉), 疱皮(脱落|剥脱),
    皮(都|全)(掉|脱|烫掉)了]
  en: [epidermal (detachment|necrosis), skin~(slough|peeling off|detachment), sloughing,
    (peeling|coming away|coming off|comes off) in sheets, skin~(coming|comes) (off|away)]
  hpo: HP:0032156
mucosal_erosions:
  name: {zh: 多处黏膜糜烂, en: Mucosal erosions}
  kind: sign
  parents: [mouth_ulcer]
  zh: [(口腔|口唇|唇)(黏膜|粘膜|)(广泛|多处|)糜烂, 口唇~血痂, (黏|粘)膜受累, (口|眼)~(外阴|生殖器)~糜烂, 嘴唇~(烂|糜烂)]
  en: [mucosal involvement, (oral|mouth) erosions, haemorrhagic crust, crusted lips,
    lips~(raw|crusted|eroded|blistered), (sores|erosions|blisters)~(mouth|lips)~(eyes|genitals)]
target_lesions:
  name: {zh: 靶形损害, en: Target lesions}
  kind: sign
  parents: [rash]
  zh: [(靶|虹膜)(形|样|状|型)(红斑|皮损|损害|皮疹|), 中(央|心)~(暗紫|青紫)~(水疱|红),
    同心(圆|环)(状|形|样|)~(红斑|皮疹)]
  en: [targetoid, (target|iris) (like |shaped |)lesion, dusky centre, like targets, target shaped,
    concentric~(red|erythematous|colour)]
grouped_vesicles:
  name: {zh: 簇集性水疱, en: Grouped vesicles}
  kind: sign
  parents: [blister]
  zh: [(簇集|成簇|簇状|集簇|群集|成群|成串)~(疱|泡), (一簇|一串|一堆|一撮|数簇|一小片)~(疱|泡),
    (疱|泡)~(簇集|成簇|簇状)]
  en: [(grouped|clustered|cluster of|crop of)~(vesicle|blister), vesicles on erythematous base,
    (group|patch|bunch) of~blisters, (blisters|vesicles) in (cluster|group)]
dermatomal_rash:
  name: {zh: 沿神经带状分布的皮疹, en: Dermatomal rash}
  kind: sign
  parents: [rash]
  zh: [带状(分布|排列), 沿~神经~(分布|排列), (不|未)(超过|过|越过)~中线, 一侧~(水疱|疱疹), 单侧~(水疱|疱疹|皮疹),
    沿(着|)肋(间|骨)~(疱|泡), 半(边|侧|圈)~(疱|泡), (疱|泡|疹)~(呈|成)(条|)带状]
  en: [dermatomal, (rash|vesicle|blister)~(dermatome|band|stripe|one side), (not cross|not crossing) midline,
    (strip|band|stripe|belt) of~(blisters|rash|vesicles|spots), (rash|blisters)~(wraps|wrapping) (around|round),
    stops at midline]
skin_allodynia:
  name: {zh: 皮肤触碰即痛, en: Skin hurts to light touch}
  parents: [pain]
  zh: [痛觉过敏, (衣服|衣物)~(摩擦|碰)~(痛|疼), 皮肤(刺痛|灼痛), 碰(到|)衣服~(痛|疼), 触诱发痛]
  en: [allodynia, hyperaesthesia, skin~sensitive to touch, (clothing|clothes|shirt)~(hurts|painful|unbearable),
    (cannot|can't) (bear|stand|tolerate)~(clothing|clothes|shirt), light touch~(hurts|painful)]
annular_rash:
  name: {zh: 环形皮损, en: Ring-shaped rash}
  kind: sign
  parents: [rash]
  zh: [环(状|形)(皮损|皮疹|斑), 中(央|心)~(消退|自愈), 铜钱, 边缘~(丘疹|脱屑|鳞屑), (红斑|皮疹|皮损)~向(外|四周|周围)扩,
    一圈(一圈|红), 堤状]
  en: [annular, ring (shaped|like), central clearing, (raised|active|scaly) (border|edge), circular (rash|patch),
    (clear|clearer|paler) (centre|middle), clearing in (centre|middle), (red|scaly|itchy) ring]
herald_patch:
  name: {zh: 母斑, en: Herald patch}
  kind: sign
  parents: [rash]
  zh: [(先驱|前驱)斑, 长轴~(皮纹|肋骨), 领圈(状|样), 椭圆形~(斑|皮疹), 顺着(肋骨|皮纹), 与皮纹(平行|一致|走向),
    先~一(块|个|片)(大|较大)~斑]
  en: [christmas tree, collarette (of |)scale, oval~(patch|macule|plaque), (single|one) (large|larger|big) (patch|spot),
    along~(skin|cleavage|langer) lines, fir tree]
violaceous_papules:
  name: {zh: 紫红色扁平丘疹, en: Violaceous flat papules}
  kind: sign
  parents: [papules]
  zh: [紫(红|)色~丘疹, 多角形, wickham(纹|), 扁平~紫红]
  en: [polygonal, (violaceous|purple|purplish)~papule, flat topped, (purple|purplish|violet)~bumps]
koebner_phenomenon:
  name: {zh: 同形反应, en: Koebner phenomenon}
  kind: sign
  zh: [同形现象, koebner(现象|)]
  hpo: HP:6000933
umbilicated_papules:
  name: {zh: 脐凹状丘疹, en: Umbilicated papules}
  kind: sign
  parents: [papules]
  zh: [脐凹, 脐窝(状|样), 软疣小体, 中(央|间|心)~小(凹|坑), 蜡样光泽~丘疹, 挤出~乳酪]
  en: [umbilicated, central (umbilication|dimple), (dimple|dent|pit) in (centre|middle), dimpled (bumps|papules)]
warty_papules:
  name: {zh: 疣状丘疹, en: Warty papules}
  kind: sign
  parents: [rash]
  zh: [疣状, 表面粗糙~(丘疹|质硬), 刺状突起, 表面~小黑点, 乳头(瘤|)状(增生|突起)~(粗糙|角化), 刺瘊,
    (疙瘩|丘疹|赘生物)~表面粗糙]
  en: [verrucous, warty, (rough|hyperkeratotic)~(papule|bump|growth), black dots, (bump|growth|lump)~rough surface,
    cauliflower like (bump|papule)]
burrows:
  name: {zh: 皮肤隧道, en: Burrows}
  kind: sign
  parents: [rash]
  zh: [隧道样皮损, 疥(虫|螨), 疥疮结节, (指缝|腕|皮肤|皮下)~隧道]
  en: [burrow, mites~scraping, (wavy|thread like|squiggly|greyish)~(lines|tracks)]
finger_web_rash:
  name: {zh: 指缝皮疹, en: Rash in the finger webs}
  kind: sign
  parents: [hand_rash]
  zh: [指缝, 手指(缝|头缝), 指间~(丘疹|水疱|痒)]
  en: [(finger web|web spaces|between fingers|interdigital webs), webs of fingers]
household_itch:
  name: {zh: 同住者也瘙痒, en: Others at home itch too}
  kind: exposure
  zh: [(家人|家中|同宿舍|室友|同学|家属|同住)~痒, (老公|老婆|丈夫|妻子|孩子|爱人|老伴|舍友)也~痒]
  en: [(family|partner|roommate|sibling|wife|husband|household)~(itch|itchy|similar rash),
    (girlfriend|boyfriend|flatmate|housemate|brother|sister|children|residents)~(itch|scratching|same rash)]
toe_web_maceration:
  name: {zh: 趾间浸渍脱皮, en: Macerated toe webs}
  kind: sign
  parents: [foot_rash]
  zh: [(趾间|趾缝|脚丫|脚缝)~(浸渍|糜烂|脱皮|发白|脱屑|痒), 浸渍, (脚趾|趾)(缝|间)~(烂|泡白|裂|掉皮)]
  en: [maceration, macerated, between toes, (soggy|white peeling) skin, toe (web|webs|clefts)]
fungal_hyphae:
  name: {zh: 皮屑真菌镜检阳性, en: Fungal elements in a scraping}
  kind: lab
  zh: [真菌(镜检|直接镜检|荧光), (皮屑|鳞屑|甲屑|病发)~(菌丝|孢子), 马拉色菌, 毛癣菌]
  en: [(KOH|potassium hydroxide)~(hyphae|positive), spaghetti and meatball, dermatophyte, trichophyton]
flexural_rash:
  name: {zh: 屈侧皮疹, en: Flexural rash}
  kind: sign
  parents: [rash]
  zh: [肘窝, 屈侧, 四弯, 腘窝~(皮疹|红斑|痒|丘疹), (胳膊|腿)(弯|窝)~(痒|疹)]
  en: [flexural, antecubital, flexor (surface|aspect), (creases|inside|crook) of elbows, behind knees,
    (bends|folds|insides) of (elbows|arms|knees), elbow (creases|folds)]
extensor_rash:
  name: {zh: 伸侧皮疹, en: Rash on extensor surfaces}
  kind: sign
  parents: [rash]
  zh: [(四肢|肘膝|下肢|小腿)伸(侧|面), 肘(部|)(、|和|及)膝(部|盖|)~(斑|屑)]
  en: [extensor (surface|aspect), elbows and knees, knees and elbows, (rash|patches|plaques)~(backs|tips) of elbows]
seborrhoeic_distribution:
  name: {zh: 皮脂溢出部位皮疹, en: Rash in the seborrhoeic areas}
  kind: sign
  parents: [face_rash]
  zh: [(鼻唇沟|鼻翼|眉间|眉毛|发际)~(红斑|脱屑|鳞屑|脱皮), 皮脂溢出, 鼻(子|)两(侧|边)~(红|起皮)]
  en: [(scale|scaly|flaky|rash|redness)~(nasolabial|eyebrows|hairline),
    (flakes|flaking|scaling|patches)~(sides of nose|eyebrows|nasolabial|beard)]
sharply_demarcated:
  name: {zh: 皮损境界清楚, en: Sharply demarcated lesion}
  kind: sign
  zh: [(境界|界限|界线)(清楚|清晰|分明|鲜明), (红斑|皮损)~边界清, (白斑|斑片|斑块|脱发区)~边界清]
  en: [(well|sharply|clearly) demarcated, sharp (border|demarcation),
    (sharp|clear|distinct|well defined) (edge|edges|outline)]
  incidental: true
contact_exposure:
  name: {zh: 接触致敏或刺激物, en: Contact with an allergen or irritant}
  kind: exposure
  zh: [染发, (新|换|使用)~(化妆品|护肤品|洗衣液|面膜), (贴|外敷|外用)~(膏药|药膏|草药|胶布),
    接触~(油漆|金属|洗涤剂|化学|橡胶|水泥), 接触部位, (项链|表带|皮带扣|耳环), 染(完|了|过)(头发|发), 染头发,
    (涂|抹|擦|敷)(了|)~(新|药酒|红花油|化妆品), 戴~(手链|手镯|手表|金属), 橡胶手套]
  en: [new (soap|detergent|cosmetic|lotion|cream|perfume|shampoo|watch|necklace), poison (ivy|oak), nickel, hair dye,
    latex gloves, jewellery, (changed|switched)~(detergent|soap|washing powder|shampoo),
    new (washing powder|deodorant|makeup|make up|earrings|bracelet|belt|gloves|sunscreen), dyed hair, belt buckle,
    hairdresser, hands~(wet|in water)~(work|all day), henna]
rash_after_drug:
  name: {zh: 用药后出疹, en: Rash after a new drug}
  kind: exposure
  zh: [(服|用|输|注射|口服|静滴)~后~(皮疹|红斑|起疹|出疹), 吃(了|)~药~(起|出)(疹|红),
    (皮疹|红斑|出疹)前~(服用|口服|静滴)]
  en: [rash~after (starting|taking), (started|began)~(days|weeks)~rash, rash~(since|while) (starting|taking),
    rash~into~course of, after (starting|taking|beginning)~rash]
high_risk_rash_drug:
  name: {zh: 易致重症药疹的药物, en: Drug known for severe rashes}
  kind: exposure
  zh: [别嘌(呤|)醇, 卡马西平, 拉莫三嗪, 磺胺, 复方新诺明, 柳氮磺(胺|)吡啶, 氨苯砜]
  en: [allopurinol, carbamazepine, lamotrigine, sulfamethoxazole, co trimoxazole, sulfonamide, sulfasalazine, bactrim]
same_site_recurrence:
  name: {zh: 同一部位复发, en: Recurs at the same spot}
  kind: qualifier
  parents: [episodic]
  zh: [(同一|相同|原)(部位|位置|处)~(复发|发作|再发|出现), 每次~(同一|原来|老)(个|)(地方|部位|位置)]
  en: [same (spot|site|place|location)~(each|every|again), recur~same (spot|site|place),
    (returns|comes back|reappears)~same (spot|place|site)]
dusky_round_patch:
  name: {zh: 圆形紫红斑, en: Round dusky patch}
  kind: sign
  parents: [erythematous_patches]
  zh: [(圆形|类圆形)~(紫红|暗红)(色|)斑, (紫红|暗紫)色(圆形|类圆形)(水肿性|)斑]
  en: [(round|oval|circular)~(dusky|violaceous|purple)~(patch|plaque|macule)]
erythroderma:
  name: {zh: 红皮病, en: Erythroderma}
  kind: sign
  parents: [whole_body_rash]
  zh: [全身~弥漫(性|)(潮红|红斑), 剥脱性皮炎, 全身~(潮红|通红)~脱屑]
  en: [exfoliative dermatitis, erythrodermic, red~(head to toe|whole body|entire body), generalised erythema]
  hpo: HP:0001019
tender_shin_nodules:
  name: {zh: 胫前痛性红色结节, en: Tender red nodules on the shins}
  kind: sign
  parents: [lower_leg_rash, skin_mass]
  zh: [(胫前|小腿|下肢)~(红色|痛性|红斑|疼痛性)~结节, (红色|痛性)结节~(胫前|小腿), 小腿~(红|)(疙瘩|硬结)~(疼|痛),
    双(侧|)(小腿|胫前)~(皮下|)结节]
  en: [(nodules|lumps)~(shins|anterior legs|pretibial), tender (red|erythematous) nodules,
    (painful|tender|red)~bumps~shins, shins~(nodules|lumps)]
intense_sun_exposure:
  name: {zh: 强烈日光照射, en: Intense sun exposure}
  kind: exposure
  zh: [曝晒, (日光|阳光|太阳)~(照射|直射), 晒了~(天|小时), 暴晒后~(红|痛), 海边~晒]
  en: [sunbathing, (hours|day)~(in sun|at beach), (asleep|lying|lay) in sun,
    (without|forgot) (sunscreen|sun cream|sunblock), tanning bed, sunbed]
chronic_sun_exposure:
  name: {zh: 长期日晒, en: Long-term sun exposure}
  kind: history
  zh: [长期(户外|日光|露天), 常年(日晒|户外|在外)]
  en: [(years|lifetime|chronic|extensive)~sun exposure, works outdoors, sun damaged, outdoor (worker|job|work),
    (worked|working) outdoors, (many|blistering|repeated) sunburns, golfer, lifeguard, roofer]
  incidental: true

# Infection of skin and soft tissue
local_inflammation:
  name: {zh: 局部红肿热痛, en: Red hot swollen skin}
  kind: sign
  parents: [skin_redness, swelling]
  zh: [(局部|皮肤|患处)红肿, 红(、|)肿(、|)热(、|)痛, 红肿(发热|发烫|灼热), 又红又肿]
  en: [(skin|area)~(red|erythematous)~(swollen|warm|hot), induration, indurated, red hot swollen, hot red swollen,
    (hot|warm) red and (swollen|tender), red (warm|hot) and (swollen|tender|painful), red swollen and (warm|hot)]
spreading_redness:
  name: {zh: 红肿迅速扩大, en: Spreading redness}
  kind: sign
  parents: [skin_redness]
  zh: [(红肿|红斑|肿胀)~(扩大|蔓延|扩散), 红肿~(边界|界限)不清, 弥漫(性|)红肿, 红肿~(越来越大|往上),
    红(肿|)范围~(增大|扩)]
  en: [(spreading|expanding) (redness|erythema), (redness|erythema)~(spread|expand),
    (poorly demarcated|ill defined)~(erythema|redness),
    (redness|red area|red patch)~(crept|creeping|bigger|larger|extending|advancing|tracking|moving up),
    beyond~marked (line|border|area)]
bright_red_plaque:
  name: {zh: 鲜红色边界清楚的斑片, en: Bright red raised plaque}
  kind: sign
  parents: [skin_redness, erythematous_patches]
  zh: [鲜红(色|)~(斑|红疹|皮疹), 片状红疹, 中(间|央)(色|)较淡, 红肿~(边界|界限)清, 色如涂丹]
  en: [(bright|fiery) red~(plaque|patch|rash|skin), raised~demarcated~(erythema|border|plaque),
    (shiny|glossy) red~(patch|plaque|cheek), raised~(sharp|distinct|well defined) (edge|border)]
fluctuance:
  name: {zh: 波动感, en: Fluctuance}
  kind: sign
  zh: [(触|扪)及波动, 有波动, 穿刺~脓(液|), 按(着|压|之)~(发软|软软), 中(央|心)(变软|软化)]
  en: [fluctuant, soft in (centre|middle), (feels|felt) (full of fluid|fluid filled), come to head]
skin_pus:
  name: {zh: 皮肤流脓, en: Pus from the skin}
  kind: sign
  zh: [(破溃|伤口|创面|挤出|挤压)~脓, (局部|皮肤)化脓, (流|冒)(出|)脓(水|血)]
  en: [(draining|oozing|leaking) pus, pus~(came out|draining), (discharging|weeping|leaks|squeezed) pus,
    (boil|lump) burst]
follicular_lesions:
  name: {zh: 毛囊性丘疹脓疱, en: Follicular papules and pustules}
  kind: sign
  parents: [papules]
  zh: [毛囊(性|口|)(丘疹|脓疱), 以毛囊为中心, (毛孔|发根|毛根)~(红|脓)]
  en: [follicular (papule|pustule), (around|centred on|at) hair follicle,
    (bumps|spots|pimples)~(after shaving|hair in|around hairs)]
painful_red_nodule:
  name: {zh: 红肿疼痛的硬结, en: Painful red nodule}
  kind: sign
  parents: [skin_mass, skin_redness]
  zh: [(红肿|红色|痛性)~(硬结|小结节), (锥|圆锥)(形|状)隆起, 脓栓, 火疖, (又红又|红)(肿|疼|痛)的(包|疙瘩),
    长(了|)(个|一个)(红|脓)包]
  en: [(painful|tender)~(red|erythematous)~(lump|bump|nodule), (red|erythematous)~(painful|tender)~(lump|bump|nodule),
    (lump|bump)~red and (painful|tender|sore), angry~lump]
multiple_pus_points:
  name: {zh: 多个脓头, en: Several pus points}
  kind: sign
  parents: [pustules, skin_pus]
  zh: [(多个|多处|数个)~(脓头|脓点|脓栓), 蜂窝状~(脓|破溃), 火山口状~脓]
  en: [multiple~(draining|pus)~(openings|points|heads)]
red_streak:
  name: {zh: 皮肤红线, en: Red streak up the limb}
  kind: sign
  parents: [skin_redness]
  zh: [红线, 红色线条]
  en: [lymphangitic, (red|erythematous) streak]
skin_necrosis:
  name: {zh: 皮肤坏死, en: Skin necrosis}
  kind: sign
  zh: [皮肤~(发黑|紫黑|暗紫|变黑), (筋膜|组织|肌肉)坏死, 洗碗水样, 皮肤~(紫红|青紫)~坏死, 创面~(发黑|坏死)]
  en: [(necrotic|dusky|blackened) (skin|tissue), skin~(dusky|necrotic|black), dishwater,
    skin~(turned|turning|gone)~(purple|grey|black), (purple|dusky)~(bullae|blisters), dusky (discolouration|blotches)]
  hpo: HP:0033126
soft_tissue_gas:
  name: {zh: 软组织积气, en: Gas along fascial planes}
  kind: sign
  zh: [(软组织|肌间|筋膜|肌群|肌肉)~(积气|气体|气影), (按压|触诊|触之|皮下|周围)(有|可及|可触及)捻发(音|感),
    (液体|渗液|分泌物)~气泡, 气泡(溢出|逸出|冒出), (伤口|患肢|小腿|大腿)~捻发, 伤口~气泡~恶臭]
  en: [(soft tissue|fascial|subcutaneous) (gas|air), gas~(soft tissue|fascia|muscle), crepitus~(skin|wound|thigh|leg),
    (crackling|crackles|crunching|bubbles) (under|beneath) skin, (skin|wound)~(crackling|crepitus)]
foul_wound:
  name: {zh: 伤口恶臭, en: Foul-smelling wound}
  kind: sign
  parents: [wound]
  zh: [(伤口|创面|渗液|渗出)~(恶臭|臭味), 恶臭~(血性|浆液|渗液|液体)]
  en: [(foul|malodorous)~wound, wound~(foul|odour), (wound|ulcer|sore)~(smells|smelly|stinks)]
nail_fold_inflammation:
  name: {zh: 甲沟红肿, en: Inflamed nail fold}
  kind: sign
  parents: [redness, swelling]
  zh: [(甲沟|甲周|甲旁|甲缘|甲根|指甲旁|指甲边|甲襞)~(红|肿|脓|痛|疼), 甲下(积|)脓, (拔|撕)倒刺,
    (指甲|趾甲|脚指甲)(盖|)(周围|两侧|一侧|边上|缝)~(红|肿|脓)]
  en: [nail fold, (red|swollen|pus|swelling|redness)~(around|beside|next to)~(nail|fingernail|toenail), hangnail,
    (side|edge|base|corner) of (nail|fingernail|toenail)~(red|swollen|pus|sore), cuticle~(red|swollen|pus)]
pulp_swelling:
  name: {zh: 指腹肿胀跳痛, en: Tense finger pulp}
  kind: sign
  parents: [finger_swelling, finger_pain]
  zh: [(指腹|末节)~(肿|跳痛), 指(尖|头|端)~(跳痛|胀痛), 指(尖|头)肿胀, (下垂|放下)时(痛|疼|更重|加重)]
  en: [(finger|thumb) (pulp|pad), (fingertip|tip of finger|pad of thumb|pad of finger)~(tense|throbbing|swollen)]
nail_edge_embedded:
  name: {zh: 甲缘嵌入, en: Nail edge digs in}
  kind: sign
  zh: [甲~(嵌入|长进|长到肉|刺入)]
  en: [(nail|toenail)~(digging|growing|grown|embedded) (in|into)]
intertriginous_abscesses:
  name: {zh: 腋窝腹股沟反复脓肿, en: Recurrent boils in the armpits or groin}
  kind: sign
  parents: [skin_mass]
  zh: [(腋下|腋窝|腹股沟)~反复~(脓肿|结节|流脓), 反复~(腋下|腋窝|腹股沟)~(脓|结节|疖)]
  en: [(recurrent|recurring)~(boils|abscess|nodules)~(axilla|armpit|groin), double comedones, rope like scar,
    (boils|abscesses|painful lumps)~(armpits|axillae|under breasts)]
pressure_point_sore:
  name: {zh: 受压部位皮肤破损, en: Sore over a pressure point}
  kind: sign
  parents: [skin_ulcer]
  zh: [(骶尾|骶部|受压|坐骨结节)~(破溃|溃疡|溃烂|发红|破损), (屁股|臀部|尾骨|足跟|髋部)~(压|躺|卧)~(烂|破)]
  en: [(ulcer|sore|wound|breakdown)~(sacrum|sacral|ischial|bony prominence), sacral (ulcer|sore|wound),
    (sore|ulcer|broken skin)~(tailbone|coccyx|base of spine)]

# Face, hair, nails and pigment
comedones:
  name: {zh: 粉刺, en: Comedones}
  kind: sign
  parents: [rash]
  zh: [黑头, 白头粉刺, 闭口粉刺, (长|冒|起)痘, 痘痘, (一脸|满脸|很多|好多)痘, 白头~黑头]
  en: [comedo, blackhead, whitehead, pimple, zits, breakouts, clogged pores, (spots|bumps)~(forehead and chin|t zone)]
oily_skin:
  name: {zh: 皮肤油腻, en: Oily skin}
  zh: [(面部|脸|头皮|头发|皮肤)~(出油|油腻|很油), 皮脂(分泌|)(旺盛|增多), (脸|皮肤)(特别|比较|太|爱出)油,
    油性(皮肤|肤质)]
  en: [(greasy|oily) (face|hair|scalp), seborrhoea, (skin|face)~(oily|greasy)]
skin_scarring:
  name: {zh: 瘢痕, en: Scarring}
  kind: sign
  zh: [(凹陷性|萎缩性|遗留|留下)(瘢痕|疤痕), 痘(印|坑)]
  en: [(pitted|atrophic|ice pick) scar]
  incidental: true
  hpo: HP:0100699
central_facial_redness:
  name: {zh: 面中部持续潮红, en: Central facial redness}
  kind: sign
  parents: [face_redness]
  zh: [(鼻部|鼻尖|鼻头|面中部)~(潮红|红斑|发红), 鼻赘, 红鼻子, (鼻子|鼻翼|鼻头)~(红了|通红|发红|肥大),
    (面颊|两颊|双颊)~持续~红]
  en: [rhinophyma, (redness|erythema)~(nose and cheeks|cheeks and nose), centrofacial,
    red (cheeks and nose|nose and cheeks), (cheeks and nose|nose and cheeks)~red, bulbous nose]
telangiectasia:
  name: {zh: 皮肤毛细血管扩张, en: Telangiectasia}
  kind: sign
  zh: [毛细血管扩张, (面部|脸上|脸|面颊)~红血丝]
  en: [telangiectatic, (visible|broken) (blood vessels|capillaries), thread veins,
    (tiny|small|fine) (blood vessels|red veins)~(cheeks|nose|surface|face)]
  hpo: HP:0001009
hair_loss:
  name: {zh: 脱发, en: Hair loss}
  zh: [掉(头|)发, 头发~(脱落|稀疏|变少|掉), 毛发(脱落|稀疏), 秃头, 秃顶, 头发~(稀了|少了)]
  en: [alopecia, losing hair, hair~(falling out|thinning|shedding), thinning hair, (going|gone|becoming) bald, balding,
    hair~(coming out|falls out|fell out|fallen out|thinner)]
  hpo: HP:0001596
patchy_hair_loss:
  name: {zh: 斑片状脱发, en: Patchy hair loss}
  kind: sign
  parents: [hair_loss]
  zh: [(斑状|片状|圆形|斑片状|椭圆形)~(脱发|秃), 脱发(斑|区), 秃了一块, 头发~掉了一(块|片), 感叹号(样|状|)发,
    秃(了|)~(一块|一片|几块|硬币), (一块|一片|几块)~没(有|)头发, (硬币|钱币|指甲盖)大~(秃|脱发), 秃了~(大一|一大)块]
  en: [bald (patch|spot), (patch|patches) of (hair loss|alopecia), exclamation (mark|point) hair,
    (smooth|round|coin sized)~(hairless|bald), hair~(out|loss) in patches, patchy (alopecia|baldness)]
patterned_hair_loss:
  name: {zh: 发际线后移或头顶稀疏, en: Patterned hair loss}
  kind: sign
  parents: [hair_loss]
  zh: [发际线~(后移|后退|上移|变高), 头顶~(稀疏|脱发|稀少), 发缝~宽, 头发~(变细|细软),
    (额角|前额|两鬓)~(后移|脱发|变秃), M(形|型)~(发际|脱发)]
  en: [receding hairline, hairline~recede, thinning~(crown|vertex|temples), widening~part,
    (hair|balding|thinning)~(on top|at crown|at temples)]
broken_hairs:
  name: {zh: 断发, en: Broken hairs}
  kind: sign
  parents: [hair_loss]
  zh: [菌鞘, 黄癣痂, (头发|病发)~折断]
  en: [broken off hair, kerion]
nail_pitting:
  name: {zh: 甲顶针样凹陷, en: Nail pitting}
  kind: sign
  zh: [顶针(样|状), 甲~点状凹陷, 甲(剥离|分离), (指|趾)甲~(小坑|小凹|凹点)]
  en: [(pitted|pitting of|pits in) (nails|fingernails), onycholysis, oil drop,
    (nails|fingernails)~(dents|pits|pitted|lifting), (dents|pits)~(nails|fingernails)]
  hpo: HP:0001803
thickened_nails:
  name: {zh: 甲增厚变色, en: Thick discoloured nails}
  kind: sign
  zh: [(指甲|趾甲|甲板)~(增厚|变厚|变黄|浑浊|混浊|变脆|灰黄), 甲下碎屑, (指甲|趾甲|甲板)~(发黄|发灰|又厚|空了|蛀空)]
  en: [(thick|thickened|yellow|crumbly|discoloured)~(nail|toenail), (nail|toenail)~(thick|thickened|yellow|crumbly),
    subungual (debris|hyperkeratosis), (nail|toenail)~(crumbling|discoloured|chalky)]
depigmented_patches:
  name: {zh: 色素脱失斑, en: Depigmented patches}
  kind: sign
  zh: [色素脱失, (皮肤|面部|手背|颈部|躯干)~白斑, (瓷|乳)白色~斑, 毛发变白,
    (手|脸|嘴边|皮肤|脖子|身上|额头)~白了(一|几)(块|片), (手|脸|脖子|身上|额头|腰|口周|四肢)~白斑,
    皮肤~(变白|发白)~(一|几)块, 白了(一|几)块]
  en: [depigmentation, depigmented, (white|milky) (patch|spot)~(skin|hands|face), loss of (pigment|skin colour),
    (skin|hands|face)~(white|milky) patches, patches of (white|pale) skin,
    (lost|losing) (colour|pigment)~(skin|patches), chalk white (macule|patch), (chalk|milk|milky) white~skin]
fine_scaly_macules:
  name: {zh: 色素减退或淡褐色细屑斑, en: Pale or tan macules with fine scale}
  kind: sign
  parents: [rash]
  zh: [色素减退, (淡白|淡褐|浅褐|灰白)色~斑, 糠(秕|)(状|样)~屑, (胸|背)~(花斑|浅色斑|白点)]
  en: [hypopigmented, (tan|lighter|pale) (patch|macule|spot), not tan,
    (pale|light|lighter|discoloured)~(patches|spots)~(chest|back|shoulders), (fail|failed) to tan]
facial_brown_patches:
  name: {zh: 面部褐色斑片, en: Brown facial patches}
  kind: sign
  zh: [(面部|颧部|面颊|脸上|两颊)~(褐色|色斑|长斑), 脸(上|颊)~(黄褐|褐斑|起斑)]
  en: [(brown|dark|hyperpigmented) (patch|macule)~(face|cheek|forehead), (cheeks|forehead|face)~(brown|darker) patches,
    mask of pregnancy]
residual_pigmentation:
  name: {zh: 皮损消退后色素沉着, en: Pigmentation left after a lesion}
  kind: sign
  zh: [(遗留|留有|留下)~色素沉着]
  en: [post inflammatory hyperpigmentation, residual hyperpigmentation, leaving~(hyperpigmentation|dark)]
pigmented_lesion:
  name: {zh: 色素性皮损, en: Pigmented lesion}
  kind: sign
  zh: [(黑|褐|黑褐|棕褐)色~(斑疹|丘疹|肿物|结节|斑块|皮损), 黑斑, 黑痣, 甲~黑线, (一颗|一个|个|颗)痣, 黑(色|)疙瘩]
  en: [(pigmented|dark|black|brown) (lesion|macule|papule|nodule|growth), mole, (brown|black) (patch|bump|mark|plaque),
    (dark|black|brown) (streak|line|band)~nail]
changing_mole:
  name: {zh: 色素痣近期改变, en: Changing mole}
  kind: sign
  parents: [pigmented_lesion]
  zh: [(痣|黑斑)~(增大|变大|破溃|出血|加深|变黑), 颜色(不均|深浅不一), 色(泽|素)不均, 卫星(灶|结节),
    (痣|黑斑)~(长大|变色|不规则|发痒|隆起|不对称)]
  en: [(mole|spot)~(changed|changing|growing|grown|darker|bigger),
    (variegated|uneven|multiple|varied) (colour|pigmentation), colour variegation, asymmetric~(lesion|mole|macule),
    (mole|macule|lesion)~irregular border,
    (mole|freckle|birthmark)~(larger|enlarged|itchy|itch|uneven|ragged|irregular|asymmetric),
    (several|different|various|multiple) (shades|colours)~(brown|black), ugly duckling]
stuck_on_lesion:
  name: {zh: 黏着状疣状斑块, en: Stuck-on waxy plaque}
  kind: sign
  parents: [pigmented_lesion]
  zh: [(贴|粘|黏)(在|附于|着于)皮(肤|面), 角(质|)栓, 褐色~(扁平|疣状)(斑块|丘疹), 褐色~油腻性~(痂|屑)]
  en: [stuck on, waxy~(plaque|papule|lesion), horn cysts, pasted on, (warty|greasy|waxy)~brown]
pearly_nodule:
  name: {zh: 珍珠样边缘的结节, en: Pearly nodule}
  kind: sign
  parents: [skin_mass]
  zh: [珍珠(样|状), 边缘~(卷起|卷曲|内卷), 侵蚀性溃疡, 鼠咬状, 蜡样(小|)结节, 半透明~(结节|丘疹)]
  en: [pearly, rolled (border|edge), translucent (papule|nodule),
    (shiny|waxy|translucent|glistening) (pink |)(bump|nodule|papule|lump)]
non_healing_skin_ulcer:
  name: {zh: 经久不愈的皮肤溃疡, en: Non-healing skin lesion}
  kind: sign
  parents: [skin_ulcer]
  zh: [(溃疡|破溃|创面|伤口)~(经久不愈|不愈合|长期不愈|迁延不愈|久治不愈), 反复(破溃|出血)(、|)结痂,
    (破了|烂了|伤口)~(老|总|一直)(也|是|)(不好|不长|长不好)]
  en: [(non healing|nonhealing) (ulcer|sore|lesion|wound), (sore|ulcer|lesion)~(not heal|won't heal|never heals),
    never (quite|fully|completely|really) heals, (scabs|crusts) over~(bleeds|reopens|again),
    (sore|ulcer|wound|spot)~(hasn't healed|failed to heal|fails to heal)]
keratotic_nodule:
  name: {zh: 角化或菜花状皮肤肿物, en: Keratotic or fungating nodule}
  kind: sign
  parents: [skin_mass]
  zh: [(皮肤|头皮|面部|创面|溃疡)~菜花, 边缘~外翻, 角化(性|)(结节|斑块), 皮角]
  en: [(keratotic|hyperkeratotic|crusted) (nodule|plaque), everted edge, cutaneous horn,
    (hard|firm|rough|scaly) (crusty|scaly|crusted) (lump|bump|nodule|growth), crater like, keratin (plug|filled)]
central_punctum:
  name: {zh: 肿物中央有小孔, en: Central punctum}
  kind: sign
  parents: [skin_mass]
  zh: [(中央|中心|表面|顶端)~(黑点|小孔|开口), 挤出~(豆渣|豆腐渣|粉渣|白色), (挤|挤压)~(臭|豆渣),
    与皮肤粘连~(光滑|圆形)]
  en: [punctum, cheesy (material|contents), (black dot|pore|opening|hole) in (centre|middle),
    (smelly|foul smelling|cheese like)~white (material|paste|stuff)]
overgrown_scar:
  name: {zh: 瘢痕超出原伤口增生, en: Scar growing beyond the wound}
  kind: sign
  parents: [skin_mass]
  zh: [(瘢痕|疤痕)~(增生|隆起|增大|高出), 蟹足(样|状), 超(出|过)原~范围, (疤|瘢痕)~(越长越大|凸起|鼓起|变硬),
    耳洞~(疙瘩|硬结|肿物)]
  en: [(raised|thick|hypertrophic) scar, beyond~(original|wound) (wound|injury|margin|border), scar~(growing|raised),
    (lump|growth|nodule)~piercing, scar~(bigger|larger|thickened|lumpy)]
acantholysis:
  name: {zh: 棘层松解, en: Acantholysis}
  kind: imaging
  zh: [表皮内(水|)疱, 棘细胞间~(IgG|沉积), 天疱疮细胞]
  en: [intraepidermal (blister|split), intercellular IgG, tombstone, (net like|fishnet)~IgG]
  hpo: HP:0100792
subepidermal_blister:
  name: {zh: 表皮下水疱, en: Subepidermal blister}
  kind: imaging
  zh: [表皮下疱, 基底膜带~(线状|沉积)]
  en: [subepidermal, linear~(IgG|C3)~basement membrane]
  hpo: HP:0033804

# Bleeding into the skin, and general changes of skin, hair and nails
skin_hyperpigmentation:
  name: {zh: 皮肤色素沉着, en: Darkened skin}
  kind: sign
  zh: [色素沉着, 肤色变深]
  en: [hyperpigmented, darkened patches]

# Further lesions, patterns and settings
swollen_lips_and_tongue:
  name: {zh: 唇舌肿起, en: Lips puffed up}
  kind: sign
  parents: [lip_swelling]
  zh: [嘴(唇|)肿(成|得), 香肠嘴]
  en: [(lip|lips)~(blown up|ballooned|puffed up|twice)]
perioral_sores:
  name: {zh: 口鼻周围皮损, en: Lesions around the nose and mouth}
  kind: sign
  parents: [face_rash]
  zh: [(口鼻|鼻孔|口周|嘴巴)(周围|四周|旁|)~(脓疱|丘疹|疮|皮疹|红斑)]
  en: [(sores|spots|rash|bumps|lesions|papules) (around|near|under) (nose|mouth|nostrils),
    perioral (rash|papules|lesions)]
sandpapery_patches:
  name: {zh: 曝光部位粗糙角化斑, en: Rough keratotic patches on exposed skin}
  kind: sign
  parents: [skin_scaling, rash]
  zh: [砂纸(样|感)~(斑|皮损), 黏着性鳞屑~(面|手背), 角化性(红斑|斑片|丘疹)]
  en: [sandpapery (spots|patches), (rough|gritty) (scaly|dry|red|pink) (patches|spots|macules), rough (spots|macules)]
nits:
  name: {zh: 虱或虱卵, en: Lice or nits}
  kind: sign
  zh: [虱(子|卵), 虮子, (头发|发干|阴毛)~(白色|灰白)~(卵|小点)]
  en: [(specks|eggs|dots)~(stuck|attached|glued)~hair, live lice, (insects|bugs)~(in|on) (hair|scalp)]
pubic_itch:
  name: {zh: 阴毛区瘙痒, en: Itch in the pubic hair}
  parents: [genital_itch]
  zh: [(阴毛|阴阜)~痒, 内裤~(铁锈|血点)]
  en: [(itch|itchy)~pubic, pubic (itch|hair itch), maculae ceruleae]
diffuse_shedding:
  name: {zh: 弥漫性大量脱发, en: Diffuse shedding of hair}
  parents: [hair_loss]
  zh: [大把(大把|)(地|的|)(掉|脱), 一抓一(大|)把, 弥漫性脱发, 拉发试验, 整个头~稀]
  en: [(handfuls|clumps) of hair, hair~(handfuls|clumps), diffuse (hair loss|thinning|alopecia|shedding),
    hair pull test]
healed_zoster:
  name: {zh: 带状疱疹已愈, en: Shingles that has healed}
  kind: exposure
  zh: [带状疱疹~(已愈|愈合|痊愈|消退后|好了|治愈), 月前(曾|)(患|得)~带状疱疹]
  en: [shingles~(months|year) ago, (since|after)~shingles, shingles~(healed|cleared)]
itch_without_rash:
  name: {zh: 瘙痒而无原发皮损, en: Itch with no primary lesion}
  kind: sign
  parents: [itch]
  zh: [(无|未见|没有)(明显|)原发(性|)(皮损|皮疹|损害), 只痒不起, 脱衣(后|时)~痒]
  en: [no primary (lesion|rash), (itch|itchy) without~rash]
heat_rash_papules:
  name: {zh: 闷热后密集小丘疹, en: Crops of tiny spots after sweating}
  kind: sign
  parents: [papules]
  zh: [(出汗|捂|闷热|天热)~(小红点|小疙瘩|丘疹|小疹), 密集~针(头|尖)~(丘疹|水疱)]
  en: [prickly (rash|itch|sensation), (rash|bumps|spots)~(hot humid|hot weather|after sweating)]
nappy_area_rash:
  name: {zh: 尿布区皮疹, en: Rash in the nappy area}
  kind: sign
  parents: [buttock_rash]
  zh: [(尿布|尿不湿|纸尿裤)~(红|疹), 屁(股|屁)~(红了|发红|通红|淹), 屁(股|屁)(很|特别|有点|)红]
  en: [(nappy|diaper) (area|region), red bottom]
skin_fold_rash:
  name: {zh: 皱褶处潮红糜烂, en: Raw rash in a skin fold}
  kind: sign
  parents: [rash]
  zh: [(皱褶|褶皱|皱襞|乳房下|乳下)~(红|糜烂|浸渍), 卫星(状|样)(丘疹|脓疱)]
  en: [(rash|redness|red|raw)~(skin folds|under breasts|beneath breasts|abdominal fold),
    satellite (pustules|papules|lesions), intertriginous]
horny_core:
  name: {zh: 受压处角质增厚, en: Hard skin over a pressure point}
  kind: sign
  parents: [skin_thickening]
  zh: [(圆锥|锥)(形|状)角质, (脚底|足底|脚趾|足趾|脚掌)~(硬皮|硬茧|茧子|角质), 老茧]
  en: [(hard|thick|thickened) skin~(toe|sole|ball of foot), (central|hard|translucent) core]
itchy_nodules:
  name: {zh: 剧痒的坚实结节, en: Firm itchy nodules}
  kind: sign
  parents: [papules, itch]
  zh: [四肢~(疣状|褐色|半球形)结节, 硬疙瘩~痒, (半球形|半球状|坚实|坚硬)~结节~痒]
  en: [(itchy|pruritic|excoriated)~(nodules|hard lumps)]
deep_palm_vesicles:
  name: {zh: 掌跖深在性小水疱, en: Deep vesicles on the palms and fingers}
  kind: sign
  parents: [hand_blister]
  zh: [深在(性|)(小|)水疱, (手掌|手心|指侧|手指侧)~小水(疱|泡)]
  en: [tapioca, (blisters|vesicles)~(sides of fingers|palms)]
pale_cheek_patches:
  name: {zh: 面部淡白斑, en: Faint pale patches on the face}
  kind: sign
  parents: [fine_scaly_macules, face_rash]
  zh: [(面部|脸上|面颊)~(淡白|浅白|色素减退), 虫斑]
  en: [(pale|light|lighter|hypopigmented) patches~(cheeks|face)]
follicular_keratoses:
  name: {zh: 毛囊角化性丘疹, en: Rough follicular plugs}
  kind: sign
  parents: [papules]
  zh: [毛囊(性|口|)角(化|栓), 鸡皮肤]
  en: [(chicken|goose) skin, (rough|tiny)~bumps~(upper arms|backs of arms|outer arms), follicular (plugging|plugs)]
fish_scale_skin:
  name: {zh: 鱼鳞状鳞屑, en: Fish-like scale}
  kind: sign
  parents: [skin_scaling, skin_dryness]
  zh: [(鱼鳞|蛇皮)(状|样|一样), (菱形|多角形)~鳞屑]
  en: [(fish|plate like|polygonal) scale, hyperlinear palms]
hard_skin_plaque:
  name: {zh: 局限性硬化斑, en: Patch of hardened skin}
  kind: sign
  parents: [skin_hardening]
  zh: [象牙(色|白), 淡紫(色|红色)晕, 刀砍(状|样), 硬化性斑(块|片)]
  en: [ivory (plaque|patch|centre|coloured), lilac (ring|border), coup de sabre,
    (hardened|sclerotic|waxy firm) (patch|plaque)]
undermined_ulcer:
  name: {zh: 边缘紫红潜行的溃疡, en: Ulcer with a violet undermined edge}
  kind: sign
  parents: [skin_ulcer]
  zh: [边缘~潜行, 潜行性(边缘|溃疡), 清创后~(扩大|加重)]
  en: [undermined, (violaceous|purple|gunmetal) (border|edge|margin), (worse|enlarged)~after debridement]
friable_red_nodule:
  name: {zh: 易出血的鲜红结节, en: Red nodule that bleeds easily}
  kind: sign
  parents: [skin_mass]
  zh: [(鲜红|红色)~(肉芽|结节|肿物)~易出血, 红(色|)肉(芽|球|疙瘩), 鲜红(色|)肉芽(样|状)]
  en: [(red|raspberry like|friable) (bump|nodule|growth|papule|lump)~bleeds]
strawberry_mark:
  name: {zh: 草莓状红色斑块, en: Strawberry mark}
  kind: sign
  parents: [skin_mass]
  zh: [草莓(状|样)~(斑|肿物|肿块|隆起), 红色胎记, (生后|出生)~红(斑|点)~(增大|长大)]
  en: [strawberry (birthmark|naevus|patch), red birthmark, bright red~(raised|lobulated) (lump|birthmark|growth)]
  hpo: HP:0001028
dimple_sign:
  name: {zh: 捏起时凹陷的硬结, en: Firm nodule that dimples when pinched}
  kind: sign
  parents: [skin_mass]
  zh: [酒窝征~(捏|结节), 捏~(凹陷|酒窝), 纽扣(样|状)(硬结|结节)]
  en: [dimples~(pinched|squeezed), pinch sign, button like]
stalked_skin_papule:
  name: {zh: 带蒂的柔软小赘生物, en: Soft stalked papule}
  kind: sign
  parents: [skin_mass]
  zh: [(颈|脖子|腋下)~(小肉|肉粒|肉赘|赘生物), 小肉(揪|赘|粒)]
  en: [(flaps|tags) of skin, (fleshy|skin coloured|flesh coloured)~(stalk|pedunculated|dangling)]
exposed_site_rash:
  name: {zh: 曝光部位皮疹, en: Rash on sun-exposed skin}
  kind: sign
  parents: [rash]
  zh: [(曝光|暴露|光暴露)部位~(疹|斑|痒)]
  en: [(sun|light) exposed (areas|skin|sites), photodistributed]
punched_out_erosions:
  name: {zh: 形态一致的凿孔状糜烂, en: Uniform punched-out erosions}
  kind: sign
  parents: [skin_erosions]
  zh: [湿疹~(脐凹|脐窝|簇集)~疱, 凿(孔|除)(状|样)糜烂]
  en: [punched out (erosions|sores), monomorphic~(vesicles|erosions|blisters)]
radial_perioral_crusts:
  name: {zh: 口周放射状皲裂, en: Radial crusting around the mouth}
  kind: sign
  parents: [face_rash]
  zh: [口周~放射状]
  en: [(radial|perioral) (fissuring|crusting|fissures)]
pustule_lakes:
  name: {zh: 密集无菌性脓疱, en: Sheets of sterile pustules}
  kind: sign
  parents: [pustules]
  zh: [脓湖, 无菌性(小|)脓疱, 密集~小脓疱]
  en: [lakes of pus, sterile pustules, (sheets|studded|hundreds)~pustules]
anaesthetic_patch:
  name: {zh: 感觉丧失的皮损, en: Skin patch without feeling}
  kind: sign
  parents: [rash, numbness]
  zh: [(斑|皮损)~(感觉|痛觉|温觉)(减退|消失|丧失)]
  en: [(patch|macule|plaque|lesion)~(anaesthetic|no sensation|loss of sensation),
    (anaesthetic|hypoaesthetic|numb) (patch|plaque|macule)]
thickened_nerves:
  name: {zh: 周围神经粗大, en: Thickened peripheral nerves}
  kind: sign
  zh: [(耳大|尺|腓总|浅)神经~粗大, 狮面, 眉毛(脱落|稀疏)~麻木]
  en: [(thickened|enlarged|palpable)~(ulnar|auricular|peripheral) nerve, leonine]
epidermotropism:
  name: {zh: 淋巴细胞亲表皮, en: Epidermotropic lymphocytes}
  kind: imaging
  zh: [亲表皮, pautrier(微脓肿|), 脑回状(核|细胞)]
  en: [epidermotropism, cerebriform, sezary cells]
purple_skin_tumours:
  name: {zh: 紫褐色斑块或结节, en: Purple plaques or nodules}
  kind: sign
  parents: [rash]
  zh: [(紫褐|蓝紫|紫蓝)色~(斑块|结节)]
  en: [(purple|violaceous|purplish)~(nodules|plaques|lesions)~(palate|legs|feet), HHV 8]
armpit_odour:
  name: {zh: 腋下异味, en: Armpit odour}
  zh: [(腋下|腋窝|腋部)~(异味|臭味|味道)]
  en: [smelly armpits, (underarm|armpit) odour]
