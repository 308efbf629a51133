# General symptoms, and the signs and results of systemic infection.
fatigue:
  name: {zh: 乏力, en: Fatigue}
  incidental: true
  zh: [疲乏, 疲劳, 疲倦, 倦怠, 困乏, 神疲, 疲惫, (全身|周身|浑身)(无力|没劲|没力气|发软|酸软|软弱),
    没(有|)(力气|精神|劲), 体力(下降|差|不支), (容易|易|很|特别|总觉得|感觉)累, 虚弱, 体虚, 精力(不足|下降|差),
    没精打采, 无精打采, 疲软, 劳累感, 疲劳感, 软弱无力, 乏困, 困倦, 身上没劲, 累得(慌|不行), 干不动活, 打不起精神]
  en: [tired, tiredness, fatigued, exhausted, exhaustion, (low|lack of|no|little|decreased|loss of) energy, worn out,
    (generalised|general) weakness, feel weak, weak and tired, asthenia, lassitude, weary, feel drained, wiped out,
    knackered, running on empty, fatiguability, tires easily, (profound|extreme|overall|general body) weakness,
    weak all over, (lack|lacks|lacking) energy, energy~(low|poor), barely~out of bed, weakness and (fatigue|malaise)]
  hpo: HP:0012378
malaise:
  name: {zh: 全身不适, en: Malaise}
  incidental: true
  zh: [(周身|浑身)(不适|不舒服|难受), 全身(不舒服|难受), 精神(差|欠佳|不振|不佳|较差|稍差), 全身不适感, 状态(差|不好),
    没精神头, 蔫蔫, 精神(不好|不太好|不大好|不行)]
  en: [unwell, feel~(ill|awful|lousy|terrible), under weather, flu like, out of sorts, off colour,
    not (been |)(himself|herself), not feeling (well|right), feel (poorly|rotten|dreadful|rough), generally ill,
    influenza like]
  hpo: HP:0033834
post_exertional_malaise:
  name: {zh: 休息不能缓解的疲劳, en: Fatigue that rest does not relieve}
  parents: [fatigue]
  zh: [休息~不能(缓解|恢复)~(疲劳|乏力), (疲劳|乏力)~休息~不(能|)缓解, 睡(醒|觉)~(不解乏|还是累),
    休息后~(疲劳|乏力)~(依旧|仍)]
  en: [post exertional malaise, unrefreshing sleep, fatigue~not (relieved|improved)~rest, wake~unrefreshed,
    (exhausted|tired|fatigue)~despite~(sleep|rest), crash~after~(exertion|activity|exercise), sleep~not refreshing]
chills:
  name: {zh: 畏寒, en: Chills}
  zh: [发冷, 恶寒, 寒意, 身上冷, 一阵冷一阵热, 忽冷忽热, 觉得冷, 浑身发凉, 寒热交替, 冷热交替, 伴怕冷]
  en: [chill, chilly, shivery, hot and cold, chilliness, feel chilled, cold spells]
  hpo: HP:0025143
rigors:
  name: {zh: 寒战, en: Rigors}
  parents: [chills]
  zh: [寒颤, 打冷战, 冷颤, 打摆子, 冷得发抖, 打哆嗦, 冷得(直|)(哆嗦|打颤), 打寒战, 浑身(发抖|哆嗦)~(冷|烧|热)]
  en: [rigor, shaking chills, shiver, teeth chattering, shake~with cold, shake (violently|uncontrollably),
    (violent|uncontrollable) shaking~fever, teeth chatter]
  hpo: HP:0025145
sweating:
  name: {zh: 多汗, en: Sweating}
  zh: [出汗, 大汗, 汗出, 冒汗, 汗多, 冷汗, 虚汗, 大汗淋漓, 满头(大|是)汗, 易汗, 皮肤(潮湿|多汗), 出大汗, 汗流浃背,
    浑身是汗, 一身汗, 自汗, 汗液增多, 有汗, 冒汗]
  en: [sweat, sweaty, diaphoresis, diaphoretic, perspiration, perspire, hyperhidrosis, moist skin, dripping with sweat]
  hpo: HP:0000975
night_sweats:
  name: {zh: 盗汗, en: Night sweats}
  parents: [sweating]
  zh: [(夜间|夜里|晚上|睡觉|睡着)~(出汗|多汗|大汗), 夜汗, 醒来~(一身汗|湿透), 汗湿(衣被|枕头|床单)]
  en: [sweat~at night, drenching sweats, (soak|drench)~(sheets|bedsheets|pyjamas), wake~sweat,
    (nocturnal|nighttime|night time) (sweats|sweating|diaphoresis), sweat~(during|through|in) (night|sleep),
    wake~(drenched|soaked|soaking), (change|changing)~(pyjamas|nightclothes|sheets|shirt)~night,
    wake~change~(shirt|pyjamas|sheets), night~(drenched|soaked)]
  hpo: HP:0030166
absent_sweating:
  name: {zh: 无汗或少汗, en: Absent sweating}
  zh: [少汗, 汗少, 出汗减少, 皮肤灼热无汗, 皮肤干燥无汗, 皮肤干热]
  en: [(decreased|reduced) sweating, anhidrosis, hot dry skin, hot and dry, stopped sweating]
weight_loss:
  name: {zh: 体重下降, en: Weight loss}
  zh: [消瘦, 体重(较前|明显|有所|约|共|已|进行性|)(减轻|减少|降低|下降), 体重~(下降|减轻)~(kg|公斤|斤|千克), 瘦了, 变瘦,
    掉秤, 暴瘦, 越来越瘦, 体质量(下降|减轻), (掉|轻|减|瘦)了~(斤|公斤|kg), 体重~(掉了|少了|降了|轻了),
    体重(渐|逐渐|持续|不断|显著|稍有|略有|无故)(减轻|下降), 体重~(降至|减至), 清瘦了, 日渐消瘦,
    (裤子|衣服|腰带)~(松了|变松|宽松)]
  en: [(lost|losing|lose|loss of)~weight, lost~(kg|pounds|lb|lbs|kilos|kilograms|stone),
    weight~(dropped|decreased|fallen), clothes~(loose|looser), getting thinner,
    (shed|dropped|loss of)~(kg|kilos|kilograms|pounds|lb|lbs), (shed|dropped) (1|2|one|two|half|) stone,
    down (2|3|4|5|6|7|8|9|10|12|15|20) (kg|kilos|pounds|lb), (kg|kilos|pounds|lb) lighter,
    (drop|fall|decrease|reduction|decline) in weight, falling weight,
    weight~(falling|dropping|declining|coming off|gone down|went down),
    (trousers|pants|jeans|belt|dresses|skirts)~(loose|looser|baggy|too big), (become|became|looks|grown) thinner,
    wasting away, lost~body (mass|weight), dropped~(dress|clothes) size]
  zh_normal: [体重(无|未见)(明显|)(变化|改变|增减), 体重(稳定|如常)]
  en_normal: [weight~(stable|unchanged), stable weight]
  hpo: HP:0001824
cachexia:
  name: {zh: 恶病质, en: Cachexia}
  kind: sign
  parents: [weight_loss]
  zh: [恶液质, 极度消瘦, 骨瘦如柴, 皮下脂肪(消失|菲薄|减少), 营养(差|极差|状况差), 皮下脂肪减少, 消耗(面容|病容|状态),
    舟状腹]
  en: [cachectic, emaciated, emaciation, malnourished, temporal wasting, underweight, skin and bone, gaunt,
    wasted appearance]
  zh_normal: [营养(良好|中等)]
  en_normal: [well nourished]
  hpo: HP:0004326
weight_gain:
  name: {zh: 体重增加, en: Weight gain}
  zh: [体重(明显|较前|逐渐|)(增长|上升|增加|增重), 发胖, 变胖, 长胖, 胖了, 体重~(增加|增长|上升|涨了)~(kg|公斤|斤),
    越来越胖, (长|重)了~(斤|公斤)]
  en: [(gained|gaining|gain|put on|putting on)~weight, gained~(kg|pounds|lb|lbs|kilos),
    (put on|putting on|piled on|gained)~(kg|kilos|kilograms|pounds|lb|stone),
    weight~(crept up|gone up|increased|rising), increase in weight, (kg|kilos|pounds) heavier,
    put on~(kg|pounds|lb|stone)]
pallor:
  name: {zh: 面色苍白, en: Pallor}
  kind: sign
  zh: [苍白, 贫血(貌|面容|外观), (面色|脸色|面容)(发白|煞白|惨白|萎黄|苍黄|蜡黄|白|差),
    (口唇|甲床|结膜|嘴唇)(色淡|发白|略白), (睑结膜|结膜|口唇|甲床|皮肤黏膜|皮肤)~苍白, 没(有|)血色,
    (脸色|面色|气色)(不好|难看|灰白|㿠白|无华), (小脸|脸)(煞白|发白|惨白), 唇色(淡|白)]
  en: [pale, pallid, (conjunctival|mucosal) pallor, pale (conjunctiva|conjunctivae|skin), ashen, paler, paleness, pasty,
    sallow, (lost|loss of|drained of) colour in (face|cheeks), white as (sheet|ghost), colour drained,
    (face|he|she) (turn|went|goes) (white|grey)]
  zh_normal: [面色红润, (口唇|结膜|甲床)红润]
  en_normal: [pink conjunctivae]
  hpo: HP:0000980
flushing:
  name: {zh: 面色潮红, en: Flushing}
  kind: sign
  zh: [(颜面|面部|皮肤|面颊)潮红, 满脸通红, 面红, 脸(发|通)红, 脸(红|烫)得, 面部发红发热, 阵发性潮红]
  en: [flush, flushed (face|skin), facial flushing, face~(goes|turns|went|turned) red, red in face]
  hpo: HP:0031284
thirst:
  name: {zh: 口渴多饮, en: Thirst}
  zh: [口渴, 多饮, 烦渴, 口干多饮, 喝水(多|增多|很多), 饮水(量|)(增多|增加|多), 总想喝水, 喜冷饮, 三多一少, 渴得,
    总(是|觉得|)渴, 老想喝水, 不停(地|)喝水, 大量饮水, 饮水~(3000|4000|5000|6000|暖瓶)]
  en: [thirsty, polydipsia, drinking (a lot|lots|more|excessive|large amounts)~(water|fluid),
    increased (fluid|water) intake, parched, unquenchable, (always|constantly|keeps) drinking water,
    drinking~(litres|gallons|jugs|glass after glass)~water, always~(reaching|asking) for (water|drinks),
    (cannot|can't) get enough (water|to drink), drinking more than usual, excessive drinking of water,
    drinking (much more|excessive amounts of) water]
dehydration:
  name: {zh: 脱水征, en: Dehydration}
  kind: sign
  zh: [脱水, 脱水貌, 皮肤弹性(稍|较|极|)(差|减退|降低|下降), 眼(窝|眶|球)(稍|明显|深|)(凹陷|下陷),
    (口唇|唇舌|黏膜|粘膜)干燥, 泪少, 皮肤~弹性差, 舌(面|)干燥]
  en: [dehydrated, dry (mucous membranes|mucosa|mucosae), (poor|reduced|decreased) (skin |)turgor, sunken eyes,
    skin tenting, mucous membranes~dry, (no|few|without) tears when crying, (dry|tacky) (oral mucosa|lips and tongue),
    eyes~sunken, turgor~(reduced|decreased|poor), volume depleted]
  zh_normal: [皮肤弹性(好|可|正常)]
  en_normal: [moist mucous membranes, well hydrated]
  hpo: HP:0001944
toxic_appearance:
  name: {zh: 中毒面容, en: Toxic appearance}
  kind: sign
  zh: [中毒(貌|症状), 急性(热|重)病容, 精神萎靡, 重病容]
  en: [(toxic|ill|unwell) (appearing|looking), (appears|looks) (toxic|ill|septic|acutely ill), prostration]
  en_normal: [well appearing, nontoxic]
recurrent_infections:
  name: {zh: 反复感染, en: Recurrent infections}
  zh: [(反复|经常|容易|易)(感冒|患感染|发生感染|感染), 反复(呼吸道|肺部|皮肤)感染, 三天两头(感冒|生病), 老是(感冒|生病),
    感染反复]
  en: [(frequent|recurrent|repeated)~infections, keep getting~(infections|colds|sick), infection after another,
    (several|multiple|many) infections, infections~keep coming back,
    (often|frequently|always) (gets|getting) (sick|ill|colds), (catches|picks up) every (cold|bug)]
  hpo: HP:0002719
prolonged_fever:
  name: {zh: 长期发热, en: Prolonged fever}
  parents: [fever]
  zh: [长期(低热|发烧), 持续(发热|高热|发烧), (发热|高热|高烧)(持续|)不退, 稽留热, 不明原因发热, 不规则(发热|热),
    弛张热, 体温~(阶梯|逐日升高), 发热待查, 体温(一直|持续|始终|)不退]
  en: [(persistent|prolonged|continuous|sustained) fever, fever of unknown origin, FUO, stepwise fever,
    stepladder fever, (unremitting|unrelenting|unexplained) fever, pyrexia of unknown origin, PUO,
    fever~not (settled|gone away|broken), fever~(rising|climbing|higher) (each|every) day]
periodic_fever:
  name: {zh: 周期性寒热发作, en: Periodic fever}
  parents: [fever]
  zh: [(隔日|间日|隔天|每隔一天|每隔1天)~(发作|发热|高热|寒战), 间歇热, 周期性(发热|寒战|高热),
    (大汗|出汗)后~(热退|退热), 定时(发热|寒战)]
  en: [(cyclical|cyclic|tertian|quartan) fever,
    fever~every (other day|48 hours|two days|2 days|three days|3 days|third day), fever~(in cycles|every second day),
    (chills|rigors)~followed by~sweat]
  hpo: HP:0032323
undulant_fever:
  name: {zh: 波状热, en: Undulant fever}
  parents: [fever]
  zh: [波浪热, 回归热]
  en: [(undulating|relapsing) fever, Pel Ebstein]
relative_bradycardia:
  name: {zh: 相对缓脉, en: Relative bradycardia}
  kind: sign
  en: [pulse temperature dissociation, Faget]
apathetic_face:
  name: {zh: 表情淡漠, en: Apathetic look}
  kind: sign
  zh: [无欲(貌|状), 表情呆滞]
  en: [(apathetic|dull) (face|facies|expression)]
generalised_lymphadenopathy:
  name: {zh: 全身淋巴结肿大, en: Generalised lymphadenopathy}
  kind: sign
  parents: [lymph_node_enlargement]
  zh: [(全身|多处|多发)~淋巴结~(肿大|增大), (颈部|颈)~(腋窝|腋下)~淋巴结, (腋窝|腋下)~腹股沟~淋巴结]
  en: [(diffuse|widespread|generalised) (lymphadenopathy|adenopathy),
    (cervical|axillary)~(axillary|inguinal) lymphadenopathy, (lumps|glands|nodes)~neck~(armpit|groin|axilla),
    (glands|nodes)~all over]
  hpo: HP:0008940
lymph_node_enlargement:
  name: {zh: 淋巴结肿大, en: Lymphadenopathy}
  kind: sign
  of: [lymph_node, enlargement]
  zh: [(触及|扪及|摸到)~淋巴结, 淋巴结肿, 淋巴(肿|肿大|结大), 肿大(的|)淋巴结]
  en: [adenopathy, (swollen|palpable) (glands|lymph nodes|nodes), lymph nodes~swollen, glands~(swollen|enlarged),
    glands are up, enlarged glands, swollen lymph glands]
  zh_normal: [(浅表|)淋巴结(未触及|未扪及|未及|不大)]
  hpo: HP:0002716
neck_node_enlargement:
  name: {zh: 颈部淋巴结肿大, en: Cervical lymphadenopathy}
  kind: sign
  of: [neck_node, enlargement]
  zh: [(颈部|颈|颌下|颈侧)~(触及|扪及|可及)~淋巴结, (颈部|颌下|脖子)~淋巴结肿, (下颌角|颈深|上颈)~淋巴结]
  en: [(cervical|submandibular|neck|jugulodigastric) (lymphadenopathy|adenopathy),
    swollen (neck glands|cervical lymph nodes), swollen (glands|lymph nodes)~neck, glands in neck, neck glands,
    (cervical|neck) (lymph |)nodes~(swollen|palpable), (swollen|enlarged|palpable)~nodes in neck]
  hpo: HP:0025289
posterior_neck_nodes:
  name: {zh: 耳后枕部淋巴结肿大, en: Postauricular or occipital nodes}
  kind: sign
  parents: [neck_node_enlargement]
  zh: [(耳后|枕后|枕部|颈后)~淋巴结~(肿大|增大)]
  en: [(postauricular|posterior auricular|occipital|suboccipital|posterior cervical)~(lymphadenopathy|adenopathy)]
hard_fixed_nodes:
  name: {zh: 淋巴结质硬固定, en: Hard or fixed nodes}
  kind: sign
  parents: [lymph_node_enlargement]
  zh: [淋巴结~(质硬|质地硬|固定|活动差|活动度差)]
  en: [(hard|fixed)~(lymph node|nodes|lymphadenopathy)]
rubbery_nodes:
  name: {zh: 无痛性质韧淋巴结, en: Painless rubbery nodes}
  kind: sign
  parents: [lymph_node_enlargement]
  zh: [无痛性~淋巴结, 淋巴结~(质韧|橡皮样|无痛性)]
  en: [(painless|nontender|non tender)~(lymphadenopathy|lymph node|nodes),
    rubbery~(node|nodes|lump|gland|lymphadenopathy), (nodes|lymphadenopathy|glands)~(rubbery|painless|nontender)]
matted_nodes:
  name: {zh: 淋巴结融合或破溃, en: Matted or discharging nodes}
  kind: sign
  parents: [lymph_node_enlargement]
  zh: [淋巴结~(融合|粘连|串珠|破溃|窦道)]
  en: [scrofuloderma, matted~(node|nodes|lymphadenopathy|glands), (nodes|glands)~matted]
bubo:
  name: {zh: 痛性淋巴结肿块, en: Painful swollen node}
  kind: sign
  parents: [lymph_node_enlargement, lymph_node_tenderness]
  zh: [淋巴结~(肿痛|红肿|剧痛|疼痛)]
  en: [bubo, buboes, painful~(lymphadenopathy|lymph node)]
koplik_spots:
  name: {zh: 麻疹黏膜斑, en: Koplik spots}
  kind: sign
  zh: [柯氏斑, 科氏斑, Koplik斑, 麻疹粘膜斑, 颊(黏|粘)膜~(白色|灰白)~(小点|斑点), 颊(黏|粘)膜粗糙]
  en: [Koplik, Koplik's, white spots~(buccal|inside cheek), buccal mucosa~white spots,
    (white|bluish|grey) (spots|specks|dots)~inside~cheek]
descending_rash:
  name: {zh: 皮疹自头面向下蔓延, en: Rash spreading down from the face}
  kind: sign
  parents: [rash]
  zh: [(耳后|发际)~(皮疹|斑丘疹|出疹), (皮疹|斑丘疹)~(耳后|发际), (面部|头面)~(蔓延|波及|遍及|延及)~(躯干|全身)]
  en: [rash~(began|started|starting|beginning)~(face|hairline|behind ears), (face|hairline)~spread~(trunk|body|down),
    cephalocaudal]
rash_after_fever:
  name: {zh: 热退疹出, en: Rash as the fever breaks}
  kind: sign
  parents: [rash]
  zh: [(热退|退热|烧退|退烧)~(皮疹|出疹|疹子|红疹|斑丘疹), 体温(下降|正常|骤降)后~疹]
  en: [rash~after~fever (broke|resolved|subsided), fever (broke|resolved|subsided)~rash, defervescence~rash,
    fever~(gone|settled|stopped|disappeared|went away)~rash,
    rash~(as|when|once) fever~(broke|settled|subsided|ended|stopped)]
crops_of_vesicles:
  name: {zh: 各期皮疹同时存在, en: Rash in different stages}
  kind: sign
  parents: [blister]
  zh: [(斑疹|丘疹)~(疱疹|水疱)~结痂, 向心性分布, 四世同堂, 分批出现, 新旧(皮疹|水疱), 露珠(样|状)]
  en: [(different|various|varying) stages, crops of, dew drop, (papules|macules)~vesicles~(crusts|scabs),
    some~(crusted|scabbed)~(others|new), new (spots|blisters) keep]
sandpaper_rash:
  name: {zh: 弥漫充血性砂纸样疹, en: Sandpaper rash}
  kind: sign
  parents: [rash]
  zh: [(砂纸|鸡皮)样, (针尖|粟粒)(大小|样)~(红疹|丘疹|皮疹|红色), 帕氏线, 口周苍白圈, 猩红热样, 砂纸, 口周苍白]
  en: [sandpaper, scarlatiniform, Pastia, (circumoral|perioral) pallor, (rough|gritty) (feeling |textured |)rash,
    rash~feels rough]
strawberry_tongue:
  name: {zh: 草莓舌, en: Strawberry tongue}
  kind: sign
  zh: [杨梅舌, 舌乳头(红肿|突起)]
  en: [raspberry tongue, tongue~strawberry, (red|bright red) (and |)bumpy tongue]
  hpo: HP:0031042
slapped_cheeks:
  name: {zh: 面颊掌掴样红斑, en: Slapped-cheek rash}
  kind: sign
  parents: [face_rash]
  zh: [(花边|网状)(样|状|)(红斑|皮疹), (面颊|脸)~(像|如)~(巴掌|掌掴)]
  en: [slapped cheek, (lacy|lace like|reticular)~rash, bright red cheeks, cheeks~slapped]
hand_foot_rash:
  name: {zh: 手足皮疹, en: Rash on palms and soles}
  kind: sign
  parents: [hand_rash, foot_rash]
  zh: [(手足|手脚|掌跖)~(皮疹|疱疹|丘疹|斑疹|水疱|水泡|红疹|红点|红斑),
    (手心|手掌|手)~(足底|脚心|脚底|足|臀)~(皮疹|疱疹|丘疹|红点|斑), (手心|手掌)~(脚心|脚底|足底|足心)~(水泡|水疱|疹)]
  en: [palms and soles, (rash|vesicles|blisters|spots)~hands and feet, palmoplantar rash,
    (spots|rash|blisters|lesions|macules)~palms~soles]
rose_spots:
  name: {zh: 玫瑰疹, en: Rose spots}
  kind: sign
  parents: [rash]
  zh: [(胸腹|胸|腹)~淡红色~(斑丘疹|皮疹)]
  en: [rose coloured (spots|macules)]
eschar:
  name: {zh: 焦痂, en: Eschar}
  kind: sign
  zh: [黑(色|)痂, 黑色(结痂|焦痂), 黑色~痂, 痂~(发黑|呈黑)]
  en: [black (scab|crust), tache noire, black~(scab|centre|center), (scab|sore)~black]
  hpo: HP:6000793
erythema_migrans:
  name: {zh: 游走性环形红斑, en: Erythema migrans}
  kind: sign
  parents: [rash]
  zh: [(慢性|)游走性红斑, 牛眼(样|状), 红斑~(向外|向周围|逐渐)扩大~(中央|中心), 环形红斑~扩大]
  en: [bull's eye, bullseye, expanding~(rash|red patch|erythema), central clearing~tick,
    (patch|rash|ring|circle)~(spread|spreading|expanded|growing) outward,
    (enlarging|spreading|growing) (red |)(ring|circle|circular rash), (target|bulls eye) shaped rash,
    paler in (middle|centre)]
  hpo: HP:0031180
umbilicated_pustules:
  name: {zh: 脐凹样脓疱, en: Umbilicated pustules}
  kind: sign
  parents: [rash]
  zh: [(脓疱|疱疹)~脐凹]
  en: [umbilicated (pustule|vesicle), deep seated (pustule|vesicle)]
drunken_flush:
  name: {zh: 面颈胸潮红, en: Flushed face and upper trunk}
  kind: sign
  parents: [flushing]
  zh: [三红, (酒醉|醉酒)貌, (颜面|面)~颈~(潮红|充血)]
  en: [flush~face~neck]
scratch_petechiae:
  name: {zh: 腋下胸背条索状出血点, en: Streaks of petechiae}
  kind: sign
  parents: [rash]
  zh: [(搔抓|抓痕|条索|鞭击)(样|状)~(出血|瘀点), (腋下|软腭)~(出血点|瘀点)]
  en: [(axillary|palatal) petechiae, petechiae~palate]
tourniquet_test:
  name: {zh: 束臂试验阳性, en: Positive tourniquet test}
  kind: sign
  zh: [束臂试验, 毛细血管脆性试验]
  en: [tourniquet test]
paroxysmal_whoop:
  name: {zh: 痉挛性咳嗽伴鸡鸣样回声, en: Whooping cough paroxysms}
  parents: [cough]
  zh: [痉咳, 痉挛性咳嗽, 鸡鸣(样|声), 成串咳, 咳(到|得)~(脸红|面红|憋|吐)]
  en: [whoop, coughing (fits|spells|paroxysms), paroxysms of cough, paroxysmal cough, fits of coughing,
    cough~until~(vomit|sick|blue), posttussive, post tussive, gasp~after~coughing, (violent bouts|spasms) of coughing]
trismus:
  name: {zh: 张口受限, en: Trismus}
  kind: sign
  zh: [牙关紧闭, 张口困难, 张不开(嘴|口), 嘴(巴|)张不开, 开口(受限|困难), 嘴(巴|)(张不大|打不开),
    张口度(减小|一指|二指|1指|2指)]
  en: [(difficulty|trouble) opening~(mouth|jaw), (cannot|can't|unable to) open~(mouth|jaw), limited mouth opening,
    (hardly|barely) open~(mouth|jaw), jaw~so tight, mouth opening~(limited|restricted|reduced),
    jaw~(clamped|clenched shut)]
  hpo: HP:0000211
risus_sardonicus:
  name: {zh: 苦笑面容, en: Risus sardonicus}
  kind: sign
  zh: [苦笑(貌|脸)]
  en: [sardonic (smile|grin)]
  hpo: HP:0040212
opisthotonus:
  name: {zh: 角弓反张, en: Opisthotonus}
  kind: sign
  en: [opisthotonos, arching of back, arched back]
  hpo: HP:0002179
stimulus_spasms:
  name: {zh: 刺激诱发的肌痉挛, en: Spasms set off by stimuli}
  zh: [(声|光|刺激)~(诱发|引起)~(痉挛|抽搐), (全身|肌肉)(强直性|阵发性)痉挛, 强直性痉挛, (一碰|响声|声响)~(抽|痉挛)]
  en: [spasms~(triggered|provoked)~(noise|touch|light), (generalised|painful) muscle spasms,
    spasms~(noise|loud|door slams|touched|startled)]
hydrophobia:
  name: {zh: 恐水怕风, en: Hydrophobia}
  zh: [恐水, 怕水, 咽(喉|)肌痉挛, (饮水|喝水|水声)~痉挛, (见水|闻水声|吹风)~(痉挛|恐惧|抽), 怕风~(怕光|怕声|流涎|痉挛)]
  en: [aerophobia, (fear|afraid) of water, pharyngeal spasm, spasm~(drink|sight of water), (terrified|panic)~water]
  hpo: HP:0032505
oral_hairy_leukoplakia:
  name: {zh: 口腔毛状白斑, en: Oral hairy leukoplakia}
  kind: sign
  zh: [毛状白斑]
  en: [hairy leukoplakia]
  hpo: HP:0025126
opportunistic_infection:
  name: {zh: 机会性感染, en: Opportunistic infection}
  kind: history
  zh: [卡波(西|济)肉瘤, 马尔尼菲, 食管念珠菌]
  en: [Kaposi, Kaposi's, oesophageal candidiasis]
  hpo: HP:0031690
condylomata_lata:
  name: {zh: 扁平湿疣, en: Condylomata lata}
  kind: sign
  zh: [铜红色~(斑|疹), 虫蚀(样|状)脱发, (黏|粘)膜斑]
  en: [condyloma lata, copper coloured, moth eaten alopecia, mucous patches]
positive_blood_culture:
  name: {zh: 血培养阳性, en: Positive blood culture}
  kind: lab
  zh: [血培养~(生长|检出|球菌|杆菌|大肠埃希), 菌血症, 血培养~(革兰|革兰氏)(阴|阳)性(杆菌|球菌|菌)]
  en: [blood culture~(grew|grow|positive|show), bacteraemia, blood culture~gram (negative|positive)]
  zh_normal: [血培养(阴性|无细菌生长)]
  en_normal: [blood culture~negative]
malaria_parasites:
  name: {zh: 查见疟原虫, en: Malaria parasites}
  kind: lab
  test: blood_smear
  zh: [疟原虫, 环状体]
  en: [plasmodium, ring (form|trophozoite), intraerythrocytic (parasite|ring), schizont]
salmonella_typhi:
  name: {zh: 培养出伤寒杆菌, en: Salmonella Typhi grown}
  kind: lab
  zh: [伤寒(沙门菌|杆菌)]
  en: [S typhi, salmonella typhi, paratyphi]
brucella_grown:
  name: {zh: 培养出布鲁菌, en: Brucella grown}
  kind: lab
  zh: [布(鲁|鲁氏|氏)(杆|)菌(生长|阳性)]
  en: [brucella (melitensis|abortus)]
schistosome_eggs:
  name: {zh: 查见血吸虫卵, en: Schistosome eggs}
  kind: lab
  zh: [血吸虫(虫|)卵, 毛蚴孵化, 环卵沉淀]
  en: [schistosoma, eggs with~spine]
leishmania_bodies:
  name: {zh: 查见利杜体, en: Leishmania amastigotes}
  kind: lab
  zh: [利杜(小|)体, 无鞭毛体, rK39]
  en: [amastigote, Donovan bodies in marrow, rK39]
caseating_node:
  name: {zh: 淋巴结干酪样坏死, en: Caseation in a node}
  kind: imaging
  test: lymph_node_biopsy
  zh: [淋巴结~(干酪|环形强化)]
  en: [node~(caseating|caseous)]
indurated_genital_ulcer:
  name: {zh: 生殖器硬性无痛溃疡, en: Painless firm genital ulcer}
  kind: sign
  parents: [genital_ulcer]
  zh: [溃疡~软骨样, (外阴|阴茎|冠状沟|龟头|生殖器)~无痛性溃疡]
  en: [chancre, painless~(genital|penile|vulvar) (ulcer|sore), painless (ulcer|sore)~(penis|vulva|labia|glans),
    indurated~ulcer]
seasonal_outbreak:
  name: {zh: 流感流行季节, en: Influenza season}
  kind: exposure
  incidental: true
  zh: [流感(高发|流行)(期|季), 流感季]
  en: [flu season, (flu|influenza) (outbreak|epidemic)]
argyll_robertson_pupil:
  name: {zh: 阿-罗瞳孔, en: Argyll Robertson pupil}
  kind: sign
  zh: [阿罗(氏|)瞳孔, 对光反射消失~调节反射存在]
  en: [Argyll Robertson, light near dissociation, accommodate but~not react]
necrotising_node_histology:
  name: {zh: 淋巴结碎片状坏死伴组织细胞增生, en: Histiocytic necrosis in a node}
  kind: imaging
  test: lymph_node_biopsy
  zh: [核碎(片|屑)~组织细胞, 组织细胞~核碎]
  en: [karyorrhectic debris, crescentic histiocytes]
inflamed_line_site:
  name: {zh: 导管穿刺口红肿或冲管后寒战, en: Inflamed line site or rigors on flushing}
  kind: sign
  zh: [(置管|导管)(处|口|部位|出口)~(红肿|脓), (冲管|透析)(后|时|中)~寒战]
  en: [(exit|insertion|catheter|line) site~(red|pus|erythema|purulent), (rigors|chills)~(line|catheter)~flushed]
