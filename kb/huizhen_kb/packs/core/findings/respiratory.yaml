# Cough, sputum and breathlessness
cough:
  name: {zh: 咳嗽, en: Cough}
  zh: [咳, 咳漱, 咳速, 咳簌, 咳痰喘, 久咳, 夜咳, 轻咳, 阵咳, 咳个不停, 咳得厉害, 咳喘, 咳声]
  en: [cough, coughing up, hacking, tussis]
  hpo: HP:0012735
dry_cough:
  name: {zh: 干咳, en: Dry cough}
  parents: [cough]
  zh: [咳嗽~(无痰|少痰|没痰|没有痰), 咳而无痰, 刺激性(干咳|咳嗽|呛咳), (无痰|少痰)~咳嗽, 干性咳嗽, 咳不出东西,
    呛咳~无痰, 空咳]
  en: [(dry|non productive|nonproductive|unproductive|tickly|irritating|hacking) cough, dry~cough,
    cough~(dry|nonproductive|non productive), cough without (sputum|phlegm),
    cough~(nothing comes up|brings nothing up|no phlegm|no sputum), (tickle|ticklish) cough,
    not coughing (anything up|up anything)]
  hpo: HP:0031246
chronic_cough:
  name: {zh: 慢性咳嗽, en: Chronic cough}
  parents: [cough]
  zh: [(慢性|长期|常年|经常)(咳嗽|咳), 反复咳(嗽|喘), 咳嗽~多年, 咳嗽迁延, 久咳不(愈|止), 老咳嗽,
    (反复|间断|慢性)(性|)咳(痰喘|、痰), (咳喘|咳痰喘|咳嗽咳痰|咳痰)~(余年|多年|0年|5年), 每年~(3|三)个月,
    咳嗽~(半年|数月|余年)]
  en: [(chronic|longstanding|long standing|lingering|persistent|smoker's|daily) cough, chronic~cough,
    cough~(for years|for months|won't go away), (nagging|niggling|constant|ongoing|unremitting|smokers) cough,
    cough~(has not gone|will not go|never goes|most days|every morning|every winter),
    (phlegm|sputum|mucus)~(every|most) (morning|day|winter), bronchitis every (winter|year),
    (month|year) history of (dry |productive |worsening |)cough]
  hpo: HP:0034315
nocturnal_cough:
  name: {zh: 夜间咳嗽, en: Night-time cough}
  parents: [cough, night_worse]
  zh: [(夜间|夜里|晚上|半夜|凌晨)(干|)咳(嗽|), 咳醒]
  en: [(nocturnal|nighttime|night time|night) cough, cough at night]
sputum:
  name: {zh: 咳痰, en: Sputum}
  parents: [cough]
  zh: [咯痰, 有痰, 吐痰, 痰多, 多痰, (咳|咯)(出|)(少量|少许|)(黏|粘|)痰, 痰(液|量)(增多|较多), 痰(不易|难以|难)咳出,
    痰(黏|粘)(稠|), 痰咳不出, 喉(中|间)痰鸣, 湿咳, 咳吐~痰, 咳出~痰, 痰不好咳, 痰液(黏|粘)稠, 咳痰(费力|不畅|无力), 痰]
  en: [phlegm, (productive|wet|chesty|loose) cough, cough~productive, expectoration, expectorate,
    (cough|bring) up~mucus, cough with mucus, (bring|cough|hack|hawk) up~(stuff|gunk|secretions|matter),
    cough~(became|turned|now) (wet|loose|chesty), rattly (cough|chest), chest congestion, mucus production,
    clear throat of phlegm]
white_sputum:
  name: {zh: 白色黏痰, en: White mucoid sputum}
  parents: [sputum]
  zh: [白(色|)(黏|粘|黏液|粘液|稀|泡沫|泡沫样|泡沫状|黏稠|粘稠|)痰, 痰(色|呈|为|)白, 泡沫(样|)痰, (黏|粘)液(性|)痰]
  en: [(white|clear|whitish|mucoid|frothy|grey) (sputum|phlegm), (foamy|frothy) (spit|mucus), cough~(white|clear) mucus]
purulent_sputum:
  name: {zh: 脓痰, en: Purulent sputum}
  parents: [sputum]
  zh: [(黄|黄色|黄绿|黄绿色|绿|绿色|黄白|黄白色)(脓|黏|粘|浓|稠|脓性|黏稠|粘稠|)痰, 脓性痰, 浓痰, 痰(色|呈|为|)(黄|绿),
    痰~脓性]
  en: [(yellow|green|yellowish|greenish|mucopurulent|purulent|thick|coloured|discoloured)~(sputum|phlegm),
    (sputum|phlegm)~(yellow|green|purulent), cough~(yellow|green)~mucus,
    thick (green|greenish|yellow|yellowish) (stuff|gunk|mucus), (bring|cough) up~(green|greenish|yellow|yellowish|pus),
    (sputum|phlegm)~changed colour, (sputum|phlegm)~(thicker|darker), sputum purulence]
  hpo: HP:0034777
copious_sputum:
  name: {zh: 大量脓痰, en: Copious sputum}
  parents: [sputum]
  zh: [大量~痰, 痰量(多|大), 痰~分(三|3|)层, 每(日|天)~痰~(ml|毫升)]
  en: [(copious|large amounts of|cupfuls of|lot of|lots of)~(sputum|phlegm),
    (cup|cupful|mouthful|spoonfuls|tablespoons)~(sputum|phlegm)]
foul_sputum:
  name: {zh: 脓臭痰, en: Foul-smelling sputum}
  parents: [purulent_sputum]
  zh: [臭痰, 臭(味|)脓痰, 痰~(臭味|恶臭|腥臭), 痰~(很臭|发臭|有臭)]
  en: [(foul|putrid|fetid|malodorous|bad smelling)~(sputum|phlegm), (sputum|phlegm)~(foul|putrid),
    (sputum|phlegm)~(smell|stink|bad taste|tastes bad|offensive),
    (smelly|stinking|offensive|foul tasting)~(sputum|phlegm)]
rusty_sputum:
  name: {zh: 铁锈色痰, en: Rusty sputum}
  parents: [sputum]
  zh: [铁锈(样|色|)痰, 痰~铁锈]
  en: [(rusty|rust coloured)~(sputum|phlegm)]
currant_jelly_sputum:
  name: {zh: 砖红色胶冻痰, en: Currant-jelly sputum}
  parents: [sputum]
  zh: [砖红色~痰, 胶冻(样|状|)痰, 痰~(砖红|胶冻)]
  en: [currant jelly (like |)sputum, (gelatinous|brick red) sputum]
pink_frothy_sputum:
  name: {zh: 粉红色泡沫痰, en: Pink frothy sputum}
  parents: [sputum]
  zh: [粉(红|)(色|)泡沫(样|状|)痰, 血性泡沫(样|)痰]
  en: [(pink|blood tinged) frothy, frothy pink, pink~(sputum|phlegm|foam), pinkish~(froth|foam|sputum),
    cough~(pink froth|pink foam)]
blood_pus_sputum:
  name: {zh: 脓血痰, en: Blood-stained purulent sputum}
  parents: [purulent_sputum, haemoptysis]
  zh: [脓血(性|样|)痰, 脓性血痰]
  en: [bloody purulent sputum]
mucus_plugs:
  name: {zh: 痰栓, en: Plugs in the sputum}
  parents: [sputum]
  zh: [(黏|粘)液(栓|嵌塞), (棕|褐|棕褐)色痰]
  en: [(bronchial|airway)~(mucus|mucous) plug, mucoid impaction, (brown|brownish)~(sputum|plugs)]
haemoptysis:
  name: {zh: 咯血, en: Haemoptysis}
  zh: [咳血, 喀血, (咳|咯)(出|)(鲜|少量|暗红色|鲜红色)血, (咳|咯)出血, 痰(中|里|内|)(带|有|伴)(少量|)血(丝|), 血痰,
    血丝痰, 痰血, 血性痰, (咳|咯)~(血块|血丝), 痰~(带血|血块), 咳~口(鲜|)血]
  en: [(cough|coughing|spit) (up |)blood, cough up~blood, blood (in|streaked|tinged|stained) (sputum|phlegm),
    bloody (sputum|phlegm), (sputum|phlegm)~blood, cough~(specks|flecks|streaks|spots|traces|clots) of blood,
    (specks|flecks|streaks) of blood~(cough|phlegm|sputum), blood (tinged|streaked|stained)~(cough|mucus),
    blood~(when|after|on) coughing, cough~(bloody|blood streaked|blood tinged) mucus]
  hpo: HP:0002105
massive_haemoptysis:
  name: {zh: 大咯血, en: Massive haemoptysis}
  parents: [haemoptysis]
  zh: [大(量|口)咯(鲜|)血, (满|整)口鲜血, 咯血~(数百|200|300|400|500), (咳|咯)~(大口|半碗|一碗|满口|好多|一杯|半杯)~血]
  en: [(massive|large volume|frank) haemoptysis, cough~(cup|cupful|mouthful|bowl|lots|loads|pint) of~blood]
dyspnoea:
  name: {zh: 呼吸困难, en: Breathlessness}
  zh: [气短, 气促, 气急, 气紧, 憋气, 气憋, 憋喘, 喘憋, 气喘, 喘促, 喘累, 累喘, 闷喘, 喘闷, 胸憋,
    呼吸(费力|不畅|吃力|不顺|窘迫), (喘|透|呼吸|换)不(上|过|了|动)(来|)气, 喘不(上|过)来, 上不来气, 上气不接下气,
    气不够(用|), 吸不(上|进)气, 喘气(困难|费劲|费力), 喘得(厉害|慌), 就喘, 窒息感, 有(点|些)喘, 喘得(很|不行),
    气(接|提)不上来, 出(不了|不来)气, 呼吸(急促|急迫)感, 憋得(慌|难受), 气不(顺|匀), 胸闷气憋, 出气(困难|费力),
    气(都|也|)(上不来|喘不上|透不过|喘不过|吸不进)]
  en: [(short|shortness|out) of breath, breathless, SOB, dyspnoea, dyspnoeic,
    (difficulty|trouble|problem|difficulties) (in |with |)breathing,
    breathing (difficulty|difficulties|problem|trouble), (hard|difficult|struggle) to breathe,
    (can't|cannot|unable to) (breathe|catch breath|get enough air), gasp, air hunger, suffocating,
    (out of|short of) puff, (fighting|struggling|gasping|hungry) for (air|breath),
    (could not|couldn't|trouble|difficulty|struggling to) (catch|get) breath, (could not|couldn't) breathe,
    (cannot|can't|could not) get (full|enough|deep) (breath|air), not getting enough air,
    breathing~(laboured|harder|an effort), loses breath, shortness of air,
    (is|was|gets|got|feels|felt|bit|easily|becomes|became|more) winded, (more|gets|feels|easily) puffed,
    panting for (air|breath), (can't|cannot) get (any |)(air|breath)]
exertional_dyspnoea:
  name: {zh: 劳力性呼吸困难, en: Breathlessness on exertion}
  parents: [dyspnoea, exertion_worse]
  zh: [(活动|劳累|运动|劳动|上楼|爬楼|快走|走路)(后|时|即)(感|出现|即|有|)(气短|气促|气急|气喘|喘息|憋气|喘憋|憋喘|呼吸困难|气紧|喘累),
    劳力性(气促|气短), 动则(气喘|气促|喘|气急), 一(动|活动|走)就喘, (上楼|爬楼|爬坡)~(喘|气短|气促),
    (稍|轻微|略)(动|活动|事活动)(即|就|后|则)~(喘|气促|气短), (活动|劳累)后(心悸|心慌|胸闷)(气短|气促|气急|气喘|憋气),
    (上|爬)(一|二|两|三|1|2|3)(层|楼)~(休息|喘|气短|气促), (走几步|走快了|干点活|平地行走|平地步行)~(喘|气短|气促),
    动(辄|则|后)(喘甚|气短|气促)]
  en: [exertional (dyspnoea|breathlessness|shortness of breath),
    (dyspnoea|breathless|breathlessness|short of breath|shortness of breath|SOB|out of breath) (on|with|upon|during|when|after) (minimal |mild |)(exertion|exercise|activity|walking|climbing),
    DOE, SOBOE,
    (breathless|out of breath|short of breath|puffed|winded)~(stairs|uphill|hill|flight|walking|dressing|housework|crossing),
    (stop|rest|pause)~(catch|get) breath, stop~(halfway up|on) stairs,
    (stairs|hill|walking|exertion)~(breathless|out of breath|short of breath|puffed), effort dyspnoea,
    breathing~(with|on) (exertion|exercise|activity)]
reduced_exercise_tolerance:
  name: {zh: 活动耐量下降, en: Reduced exercise tolerance}
  zh: [(活动|运动)(耐量|耐力|耐受力)(明显|逐渐|进行性|)(下降|减低|降低|减退|差), 体力活动(明显|)受限,
    心功能(II|III|IV|2|3|4|二|三|四)级]
  en: [exercise intolerance, (decreased|poor|declining|limited) exercise (tolerance|capacity), NYHA class,
    (no longer|cannot|can't|unable to) keep up, (reduced|less|loss of|poor) stamina,
    (only|barely) (walk|manage)~(block|metres|yards|steps), used to (walk|manage)~(mile|blocks)]
dyspnoea_at_rest:
  name: {zh: 静息时呼吸困难, en: Breathlessness at rest}
  parents: [dyspnoea]
  zh: [(静息|休息|安静)(时|状态下)~(气促|气短|呼吸困难|喘)]
  en: [(dyspnoea|breathless|breathlessness|short of breath|shortness of breath)~at rest, resting dyspnoea]
  hpo: HP:0033710
orthopnoea:
  name: {zh: 端坐呼吸, en: Orthopnoea}
  parents: [dyspnoea]
  zh: [(不能|无法|难以|不可)(平卧|平躺|躺平), 平卧(困难|受限), 端坐(位|卧位), (被迫|强迫)(坐位|坐起|端坐|半卧位),
    高枕(卧位|而卧), 躺不(下|平), (平卧|躺下)~(气促|憋气|呼吸困难|喘), (需|须|要|喜)高枕, 垫高枕头, 只能坐着,
    坐着(睡|才能), 坐起~(喘|憋|气促)~(缓解|减轻), 夜间不能(入睡|)平卧, 半卧位(休息|入睡)]
  en: [orthopnoeic, (cannot|can't|unable to) lie (flat|down), (two|three|four|2|3|4|extra|several) pillows, propped up,
    sleep~(recliner|sitting up), (breathless|dyspnoea|breath)~lying (flat|down), sleep~(armchair|upright|in chair),
    (props|prop) (himself|herself|myself), (has|had|needs) to sit (up|upright)~(breathe|breath|air),
    (breathless|breath|breathing)~(lies|lie) (flat|down), more pillows, sitting bolt upright, pillow orthopnoea]
  zh_normal: [(能|可|可以|尚能)平卧]
  en_normal: [able to lie flat]
  hpo: HP:0012764
paroxysmal_nocturnal_dyspnoea:
  name: {zh: 夜间阵发性呼吸困难, en: Paroxysmal nocturnal dyspnoea}
  parents: [dyspnoea]
  zh: [憋醒, 喘醒, 闷醒, 夜间(阵发性|发作性|)(呼吸困难|憋气|喘憋|气促), 阵发性夜间呼吸困难]
  en: [PND, nocturnal dyspnoea, (wake|woke|awaken)~(breathless|short of breath|shortness of breath|gasping),
    (wake|woke|awaken)~(for air|for breath|unable to breathe|suffocating|smothering), (sit|stand|go|rush)~open window]
  hpo: HP:0034807
respiratory_distress:
  name: {zh: 呼吸窘迫体征, en: Increased work of breathing}
  kind: sign
  parents: [dyspnoea]
  zh: [三凹征, 吸气性凹陷, 辅助呼吸肌, (不能|难以)(连续|成句)(说话|讲话), (说话|讲话|言语)不(能|)(成句|连贯),
    单字(说话|吐词), 胸腹矛盾, (喘|憋)(得|的|到)~(说不出话|说不了话|讲不出话|不能说话|脸发紫|翻白眼),
    (肋骨|胸口|锁骨|脖子)~(吸|喘)~(凹|陷|坑), (吸气|喘气|呼吸)~(肋骨|胸口|锁骨)~(凹|陷|坑), 张(着|大)嘴(喘|倒气),
    (快|要)憋死]
  en: [respiratory distress, accessory muscle,
    (intercostal|subcostal|suprasternal|chest) (retraction|recession|indrawing), laboured breathing,
    (unable to|cannot|can't)~(full|complete) sentences, (few|single|two|three) words at time,
    (speak|talk)~(short phrases|single words), too breathless to (speak|talk), work of breathing, tracheal tug,
    (ribs|chest|neck|skin)~(sucking|pulling|caving|tugging) in, (fighting|gasping|struggling) for (every|each) breath,
    (can|could) (barely|hardly) breathe, (can't|cannot|too puffed to|too breathless to) (finish|get out) sentence,
    (suck|pull|draw|tug) in (under|between|below) ribs]
  zh_normal: [呼吸平稳]
  en_normal: [unlaboured, speaking in full sentences, breathing comfortably]
sighing_respiration:
  name: {zh: 叹气样呼吸, en: Sighing breathing}
  zh: [叹息样呼吸, (长|深)(出|叹)(一口|)气, (喜|爱|常|善)(叹气|叹息|太息)]
  en: [sighing, cannot~satisfying breath]
hyperventilation:
  name: {zh: 过度通气, en: Hyperventilation}
  kind: sign
  zh: [过度(换气|呼吸), 大口(喘气|呼吸), 大口(大口|)(地|)(喘|吸气), 呼吸又深又快]
  en: [hyperventilate, overbreathing, breathing (fast|rapidly|quickly) and (deep|deeply)]
  hpo: HP:0002883
wheeze:
  name: {zh: 喘息或哮鸣音, en: Wheeze}
  zh: [喘息, 喘鸣, 哮鸣(音|声|), 哮喘音, 喘鸣音, (喉|嗓子|喉咙)~(咝咝|嘶嘶|吹哨|哨音), 拉风箱, 呼气性呼吸困难, 齁,
    (喉|嗓子|喉咙|胸口|喘气|呼吸)~(吱吱|丝丝|吼吼|哨声|鸡鸣|猫叫), 吼喘, 呼气相干(啰|罗)音, 喘]
  en: [wheezy, whistling~(breath|breathe|chest), sibilant, (chest|breathing|breath)~(whistle|squeak),
    whistling (sound|noise), musical~(chest|breathing), high pitched~(breathing out|exhaling|expiration)]
  zh_normal: [(双|两)肺呼吸音清(晰|), 肺部听诊(正常|无异常), 心肺(未见|无)(明显|)异常]
  en_normal: [lungs~clear, chest (is |was |)clear, clear to auscultation, CTAB, clear (lungs|breath sounds)]
  hpo: HP:0030828
localised_wheeze:
  name: {zh: 局限性哮鸣音, en: Localised wheeze}
  kind: sign
  parents: [wheeze]
  zh: [局限性(喘鸣|干啰音), 固定性哮鸣音]
  en: [(unilateral|focal|monophonic|fixed) wheeze]
cyanosis:
  name: {zh: 发绀, en: Cyanosis}
  kind: sign
  zh: [紫绀, (口唇|嘴唇|唇|口周|面色|颜面|甲床|全身)(稍|略|轻度|明显|)(发紫|青紫|发青|紫|发乌), 唇绀,
    (嘴唇|嘴巴|口唇|脸|脸色|小脸|指甲)(都|也|)(乌紫|乌青|紫了|青了|变紫|憋紫|憋青|铁青|发绀), 脸(都|)(发紫|发青),
    憋得~(紫|青)]
  en: [cyanotic, cyanosed, (blue|bluish|purple) (lips|skin), (lips|skin|turn)~(blue|bluish),
    (lips|fingertips|face)~(dusky|purplish), (went|goes|going) blue, (gone|looks) blue,
    blue (around|round) (mouth|lips), (lips|tongue) (are|is|look|going|gone|turning) (grey|purple)]
  zh_normal: [(口唇|唇)红润]
  en_normal: [acyanotic]
  hpo: HP:0000961
differential_cyanosis:
  name: {zh: 差异性发绀, en: Differential cyanosis}
  kind: sign
  parents: [cyanosis]
  zh: [差异性(青紫|紫绀), 下半身(青紫|发绀)]
  en: [cyanosis~lower (limbs|extremities)]
  hpo: HP:0034034
clubbing:
  name: {zh: 杵状指, en: Clubbing}
  kind: sign
  zh: [杵状(趾|指趾)]
  en: [clubbed (fingers|nails)]
  hpo: HP:0001217
pleuritic_pain:
  name: {zh: 胸膜性胸痛, en: Pleuritic pain}
  parents: [chest_pain, breathing_worse]
  zh: [胸痛~(深呼吸|吸气|呼吸|咳嗽)~(加重|加剧|明显|有关), (深呼吸|吸气|咳嗽)(时|后)(感|有|伴|)胸痛,
    (呼吸|吸气|喘气)(时|就|都)(痛|疼), 不敢(深呼吸|大口喘气), 胸痛~(随|与)呼吸, 一(吸气|喘气|深呼吸)就(疼|痛), 呼吸痛]
  en: [pleuritic, pleuritic chest pain, (hurt|painful) to breathe, pain~(breathe in|deep breath),
    (each|every) (time|breath)~breathes in, (pain|stab|hurt)~(each|every) breath,
    (pain|hurt|stab)~(big breath|inhale|breathes deeply|breathing deeply), (side|chest) hurts~(cough|breathe),
    (takes|take) big breath, pain~(catches|stops) breath]
unilateral_chest_pain:
  name: {zh: 一侧胸痛, en: One-sided chest pain}
  parents: [chest_pain]
  zh: [(右|右侧|单侧|患侧)(下|上|)胸(部|)(痛|疼|疼痛|刺痛|隐痛), 左侧胸(痛|部刺痛),
    (左|右)(侧|边)(胸口|胸部|胸肋|胸背部)(就|)(疼|痛|疼痛|刺痛), 左(下|)胸(部|)(刺痛|疼痛), 一侧胸(部|)(痛|疼痛)]
  en: [(right sided|one sided|unilateral|lateral) chest pain, left sided (pleuritic|sharp) chest pain,
    one side of chest, (right|left) (lower|lateral) chest pain,
    (sudden stab|sharp stab|stabbing pain|pain|ache) (in|on|over) (right|left) side of chest]
snoring:
  name: {zh: 打鼾, en: Snoring}
  zh: [打呼噜, 鼾声, 呼噜声, 打呼, 鼾症]
  en: [snore, snorer, snores like]
  hpo: HP:0025267
witnessed_apnoea:
  name: {zh: 睡眠中呼吸暂停, en: Pauses in breathing during sleep}
  zh: [呼吸暂停, (睡眠|睡觉|打鼾)~(憋气|呼吸停止|不喘气), (呼噜|鼾声)~(中断|停顿|没声)]
  en: [apnoea, apnoeic, stop breathing~(sleep|night), pauses in breathing, choking~(sleep|night),
    (snort|gasp|choke)~awake, (stops|quits) breathing~(seconds|asleep), snore~(goes silent|pauses)]

# Examination of the chest
crackles:
  name: {zh: 湿啰音, en: Crackles}
  kind: sign
  zh: [湿(性|)(啰|罗|锣)音, (啰|罗)音, 水泡音, 捻发音, 干湿(性|)(啰|罗)音]
  en: [rales, crepitations, creps]
  zh_normal: [(双|两)肺呼吸音清(晰|), 肺部听诊(正常|无异常), 心肺(未见|无)(明显|)异常]
  en_normal: [lungs~clear, chest (is |was |)clear, clear to auscultation, CTAB, clear (lungs|breath sounds)]
  hpo: HP:0030830
bibasal_crackles:
  name: {zh: 双肺底湿啰音, en: Crackles at both bases}
  kind: sign
  parents: [crackles]
  zh: [(双|两)(侧|)(肺底|下肺|肺下野)~(啰音|罗音|水泡音), 肺底~湿(啰|罗)音]
  en: [(bibasilar|bibasal|bilateral basal|bilateral basilar)~(crackles|rales|crepitations),
    (crackles|rales|crepitations)~(both|bilateral)~bases, (crackles|rales)~lung bases]
diffuse_crackles:
  name: {zh: 双肺满布湿啰音, en: Widespread crackles}
  kind: sign
  parents: [crackles]
  zh: [(满布|布满|满肺|广泛|弥漫)~(湿啰音|湿罗音|水泡音|湿性啰音)]
  en: [(diffuse|widespread|bilateral) (crackles|rales), (crackles|rales) throughout]
focal_crackles:
  name: {zh: 局限性湿啰音, en: Localised crackles}
  kind: sign
  parents: [crackles]
  zh: [(左|右)(侧|)(上|中|下|)肺~(湿啰音|湿罗音|水泡音|湿性啰音), (局限|固定)~(湿啰音|湿罗音)]
  en: [(focal|localised) (crackles|rales), (crackles|rales|crepitations)~(right|left)~(base|lobe|lung|zone)]
velcro_crackles:
  name: {zh: Velcro啰音, en: Velcro crackles}
  kind: sign
  parents: [crackles]
  zh: [爆裂音, velcro(音|罗音)]
  en: [velcro, (fine|dry) (end |late |)inspiratory crackles, dry crackles]
rhonchi:
  name: {zh: 干啰音, en: Rhonchi}
  kind: sign
  zh: [干(性|)(啰|罗)音, 痰鸣音]
  en: [ronchi]
  zh_normal: [(双|两)肺呼吸音清(晰|)]
  en_normal: [lungs~clear, clear to auscultation]
  hpo: HP:0030831
coarse_breath_sounds:
  name: {zh: 呼吸音粗, en: Coarse breath sounds}
  kind: sign
  incidental: true
  zh: [呼吸音(稍|略|较|增|偏)粗, 呼吸音粗糙]
  en: [harsh breath sounds]
  zh_normal: [(双|两)肺呼吸音清(晰|)]
reduced_breath_sounds:
  name: {zh: 呼吸音减弱, en: Reduced breath sounds}
  kind: sign
  both_sided: bilateral_reduced_breath_sounds
  one_sided: unilateral_reduced_breath_sounds
  zh: [呼吸音(稍|略|明显|较|偏|均|)(减弱|减低|降低|低|弱), 呼吸音消失]
  en: [(decreased|diminished|absent|distant|reduced|poor) (breath sounds|air entry),
    breath sounds~(decreased|diminished|reduced|absent)]
  zh_normal: [(双|两)肺呼吸音清(晰|), (双|两)(肺|侧)呼吸音(对称|正常)]
  en_normal: [(normal|equal) breath sounds, good air entry, clear to auscultation]
unilateral_reduced_breath_sounds:
  name: {zh: 一侧呼吸音减弱, en: Reduced breath sounds on one side}
  kind: sign
  parents: [reduced_breath_sounds]
  zh: [(左|右|患)(侧|)(下|上|)(肺|胸|)(部|)呼吸音(稍|明显|)(减弱|减低|消失|低|弱)]
  en: [(decreased|diminished|absent|reduced) (breath sounds|air entry)~(left|right)]
bilateral_reduced_breath_sounds:
  name: {zh: 双肺呼吸音减弱, en: Reduced breath sounds on both sides}
  kind: sign
  parents: [reduced_breath_sounds]
  zh: [(双|两)肺呼吸音(稍|明显|)(减弱|减低|低|弱)]
  en: [(decreased|diminished|reduced) breath sounds (bilaterally|throughout)]
silent_chest:
  name: {zh: 沉默肺, en: Silent chest}
  kind: sign
  parents: [reduced_breath_sounds]
  zh: [寂静(肺|胸)]
  en: [minimal air movement]
bronchial_breathing:
  name: {zh: 肺实变体征, en: Signs of consolidation}
  kind: sign
  zh: [支气管呼吸音, 管状呼吸音, (语颤|语音震颤|语音共振|语音传导)(稍|)增强, 实变体征]
  en: [bronchial (breathing|breath sounds), aegophony, egophony, increased~fremitus, whispered pectoriloquy,
    bronchophony]
reduced_fremitus:
  name: {zh: 语颤减弱, en: Reduced vocal fremitus}
  kind: sign
  zh: [(语颤|语音震颤|语音共振|语音传导)(明显|均|)(减弱|消失|减低)]
  en: [(decreased|reduced|absent|diminished)~fremitus]
  zh_normal: [语颤(正常|对称|对等|均等)]
chest_dullness:
  name: {zh: 肺部叩诊浊音, en: Dullness of the chest to percussion}
  kind: sign
  zh: [(肺|胸|肩胛)~叩~(浊|实音), 叩诊(呈|为|)实音, (患|伤)侧叩(诊|)(呈|为|)浊]
  en: [(dullness|dull) (to|on) percussion, stony dull, percussion~dull]
  zh_normal: [(双|两)肺叩(诊|)(呈|为|)清(音|)]
  en_normal: [resonant to percussion]
chest_tympany:
  name: {zh: 胸部叩诊鼓音, en: Hyperresonance of one side of the chest}
  kind: sign
  zh: [(肺|胸)~叩~鼓音, 叩(诊|)(呈|为|)高(调|度)鼓音, (患|伤|左|右)侧叩(诊|)(呈|为|)鼓音]
  en: [hyperresonance, hyperresonant, hyper resonant, hyper resonance]
  zh_normal: [(双|两)肺叩(诊|)(呈|为|)清(音|)]
barrel_chest:
  name: {zh: 桶状胸, en: Barrel chest}
  kind: sign
  zh: [胸廓(呈|)桶状, 过清音, 胸廓前后径(增大|增宽), 肺下界下移]
  en: [barrel (shaped |)chest, increased (AP|anteroposterior) (chest |)diameter]
  hpo: HP:0001552
hemithorax_fullness:
  name: {zh: 患侧胸廓饱满, en: Bulging hemithorax}
  kind: sign
  zh: [胸廓(稍|略|)(饱满|膨隆), 肋间隙(增宽|饱满), (左|右|患|伤)(侧|)胸(部|)(饱满|膨隆)]
  en: [hyperexpanded hemithorax, bulging intercostal]
reduced_chest_movement:
  name: {zh: 呼吸动度减弱, en: Reduced chest movement}
  kind: sign
  zh: [呼吸(运动|动度)(明显|)(减弱|受限|减低)]
  en: [(asymmetric|asymmetrical|unequal) chest (expansion|movement|rise)]
prolonged_expiration:
  name: {zh: 呼气延长, en: Prolonged expiration}
  kind: sign
  zh: [呼气(相|音|时间|期)(明显|)延长, 缩唇呼吸]
  en: [prolonged expiratory, pursed lip]
tracheal_deviation:
  name: {zh: 气管偏移, en: Tracheal deviation}
  kind: sign
  zh: [气管~(左|右|健侧|患侧|对侧)(偏|移|侧偏|侧移), 气管(移位|偏向), 纵隔~(移位|左移|右移|偏移)]
  en: [trachea~(deviated|shifted|displaced), deviated trachea, mediastinal shift, deviation of trachea]
  zh_normal: [气管(居中|位置居中)]
  en_normal: [trachea~(midline|central)]
pleural_rub:
  name: {zh: 胸膜摩擦音, en: Pleural rub}
  kind: sign
  zh: [胸膜摩擦感]
  en: [pleural friction (rub|sound)]
  hpo: HP:0032000
subcutaneous_emphysema:
  name: {zh: 皮下气肿, en: Subcutaneous emphysema}
  kind: sign
  zh: [握雪(感|音), 皮下(捻发感|捻发音|积气), (胸壁|颈部)~(积气|捻发感), (颈|胸|面)部~捻发感]
  en: [surgical emphysema, subcutaneous crepitus, crepitus~(neck|chest),
    (crackling|crunching|bubble wrap|popping)~(under skin|skin of neck)]
  hpo: HP:6001021
hamman_sign:
  name: {zh: Hamman征, en: Hamman sign}
  kind: sign
  zh: [与心(跳|搏)一致的~音]
  en: [Hamman's sign, crunching sound, mediastinal crunch]
chest_compression_pain:
  name: {zh: 胸廓挤压痛, en: Pain on compressing the chest}
  kind: sign
  parents: [chest_tenderness]
  zh: [胸廓挤压(试验|征|实验), 挤压胸廓~痛]
  en: [pain on (chest|rib cage) compression]
reproducible_chest_pain:
  name: {zh: 按压可复制的胸痛, en: Chest pain reproduced by pressing}
  kind: sign
  parents: [chest_tenderness]
  zh: [按压~胸痛, 胸痛~按压~(加重|明显), 胸~(按着|按压|一按|摁着)~(疼|痛)]
  en: [reproducible~(palpation|pressure|chest), reproduced (by|with|on) (palpation|pressure|pressing),
    (hurts|worse|sore)~(press|push)~(spot|area|chest|rib|breastbone),
    (pressing|pushing|palpation)~(reproduces|recreates|brings on) pain]
costochondral_swelling:
  name: {zh: 肋软骨肿痛, en: Tender costochondral junction}
  kind: sign
  parents: [rib_tenderness]
  zh: [肋软骨~(隆起|肿大|肿胀|增粗|压痛), 胸肋关节~(压痛|肿), 胸骨旁~压痛]
  en: [(costochondral|costosternal|sternocostal|parasternal)~(tenderness|swelling),
    (tender|tenderness)~(costochondral|costosternal)]
intercostal_pain:
  name: {zh: 沿肋间的疼痛, en: Pain along an intercostal space}
  parents: [rib_pain]
  zh: [沿肋(间|骨), 肋间~(放射|窜痛|刺痛)]
  en: [pain along~rib, (pain|burning)~(wraps|runs|shoots) around~(chest|ribs)]
paradoxical_chest_movement:
  name: {zh: 胸壁反常呼吸, en: Paradoxical chest wall movement}
  kind: sign
  zh: [反常呼吸, 胸壁(软化|浮动|塌陷), 浮动胸壁, 胸壁~(吸气时内陷|塌陷|软化), 呼气时(膨出|外凸|外突|鼓出)]
  en: [paradoxical (chest|movement|motion), flail segment]
sucking_chest_wound:
  name: {zh: 胸部吸吮样伤口, en: Sucking chest wound}
  kind: sign
  parents: [chest_wound]
  zh: [伤口~(气体进出|嘶嘶|漏气), 吸吮(样|性)伤口, 纵隔(扑动|摆动), 随呼吸~(嘶嘶|气体|气泡|吸吮),
    (伤口|创口)~(响声|吹风)]
  en: [sucking wound, air~through~wound]
sunken_sternum:
  name: {zh: 前胸凹陷, en: Sunken breastbone}
  kind: sign
  parents: [chest_deformity]
  zh: [(胸骨|前胸|胸壁|胸廓)~(凹陷|内陷)]
  en: [(sunken|caved in|concave) (chest|sternum)]

# Chest imaging
lung_infiltrate:
  name: {zh: 肺部浸润影, en: Lung infiltrate}
  kind: imaging
  zh: [(斑片|斑点|云絮|絮|小片|片絮|点片)(状|样|)(高密度|密度增高|模糊|致密|浸润|渗出|)(影|阴影), 浸润(影|阴影|性阴影),
    渗出(影|性病变|性改变|灶), 肺~(炎性|炎症性|感染性)(改变|病变|病灶), 肺~炎症,
    (肺|叶)~(高密度影|密度增高影|渗出|炎性灶|感染灶), (斑片|片絮)状~影, (斑|大|小)片影]
  en: [(pulmonary|lung|lobe|patchy|basal|basilar|alveolar|perihilar) (infiltrate|opacity|opacities|shadowing),
    airspace (opacity|opacities|disease), (x ray|radiograph|CXR)~(infiltrate|opacity|opacities)]
  zh_normal: [(胸片|胸部CT|胸部X线|胸部X线片)(示|检查|)(正常|未见异常|未见明显异常|无异常), 肺野清晰]
  en_normal: [normal chest (x ray|radiograph),
    (chest x ray|chest radiograph|CXR) (is |was |)(normal|clear|unremarkable)]
  hpo: HP:0002113
lung_consolidation:
  name: {zh: 肺实变, en: Consolidation}
  kind: imaging
  parents: [lung_infiltrate]
  zh: [实变(影|), 支气管(充气|气)征, 空气支气管征, 大片(状|)~(影|阴影)]
  en: [air bronchogram, lobar (opacity|infiltrate)]
bilateral_infiltrates:
  name: {zh: 双肺弥漫浸润影, en: Bilateral infiltrates}
  kind: imaging
  parents: [lung_infiltrate]
  zh: [(双|两)肺~(弥漫|多发|广泛)~(浸润|斑片|渗出), 白肺]
  en: [bilateral~(infiltrates|opacities), diffuse~(infiltrates|opacities), white out,
    multifocal (opacities|consolidation)]
upper_lobe_lesion:
  name: {zh: 上叶尖后段病灶, en: Apical or upper-lobe lesion}
  kind: imaging
  parents: [lung_infiltrate]
  zh: [(肺尖|上肺|尖后段|尖段|锁骨下)~(斑片|阴影|浸润|条索|索条|云雾|病灶|片状)]
  en: [(apical|upper lobe|upper zone) (infiltrate|opacity|opacities|lesion|consolidation)]
lung_cavity:
  name: {zh: 肺空洞, en: Lung cavity}
  kind: imaging
  zh: [(厚壁|薄壁|偏心|虫蚀样|偏心性)空洞, 空洞(形成|影), (肺|影|病灶)~空洞, (阴影|病灶|实变)(中|内)~透亮区]
  en: [cavitary, cavitation, cavitating, (lung|lobe|pulmonary)~cavity, thick walled cavity]
cavity_with_fluid_level:
  name: {zh: 空洞伴液平, en: Cavity with a fluid level}
  kind: imaging
  parents: [lung_cavity]
  zh: [(空洞|空腔|透亮区)~液平, (肺|影)~气液平]
  en: [(cavity|cavitary|cavitation)~fluid level]
pneumatocele:
  name: {zh: 肺气囊, en: Pneumatoceles}
  kind: imaging
  zh: [液气囊(腔|), 气囊肿, 多发~(小脓肿|囊腔)]
  en: [pneumatocoele]
bulging_fissure:
  name: {zh: 叶间裂下坠, en: Bulging fissure}
  kind: imaging
  zh: [叶间(裂|隙)~(下坠|膨出)]
  en: [sagging fissure]
ground_glass:
  name: {zh: 磨玻璃影, en: Ground-glass opacity}
  kind: imaging
  zh: [(磨|毛)玻璃(样|状|密度|)(影|改变|阴影)]
  en: [ground glass, GGO]
  hpo: HP:0025179
interstitial_pattern:
  name: {zh: 肺间质改变, en: Interstitial pattern}
  kind: imaging
  zh: [间质(性|样|)(改变|病变|浸润), 网(格|状|织|结节)(状|样|)(影|阴影|改变), 小叶间隔增厚, 胸膜下~网格]
  en: [reticular~(opacity|opacities|pattern|markings|changes), reticulonodular, reticulation,
    interstitial (infiltrate|markings|opacities|changes)]
honeycombing:
  name: {zh: 蜂窝肺, en: Honeycombing}
  kind: imaging
  parents: [interstitial_pattern]
  zh: [蜂窝(状|样|)(影|改变|阴影), 牵拉性支气管扩张, UIP]
  en: [honeycomb, traction bronchiectasis, usual interstitial pneumonia]
  hpo: HP:0025175
miliary_nodules:
  name: {zh: 粟粒状结节, en: Miliary nodules}
  kind: imaging
  zh: [粟粒(状|样|性|)(结节|阴影|影|病灶), 三均匀, (针尖|针头|粟粒)大小~(结节|阴影), 大小~密度~分布(均匀|一致)]
  en: [miliary (pattern|shadowing|opacities), millet seed]
diffuse_small_nodules:
  name: {zh: 弥漫小结节影, en: Diffuse small nodules}
  kind: imaging
  zh: [小叶中心(性|)结节, 圆形小阴影, 弥漫(性|)~(小|微)结节]
  en: [centrilobular nodules, small (rounded |nodular )opacities, micronodules]
multiple_lung_nodules:
  name: {zh: 双肺多发结节, en: Multiple lung nodules}
  kind: imaging
  parents: [lung_mass]
  zh: [(双|两)肺(内|)(见|可见|)(多发|多个|散在)~结节, 棉球(样|状)]
  en: [multiple~(pulmonary|lung) nodules, cannonball]
pulmonary_nodule:
  name: {zh: 肺结节, en: Pulmonary nodule}
  kind: imaging
  parents: [lung_mass]
  zh: [肺(部|内|)(小|微小|孤立性)结节, 肺部结节, (磨|毛)玻璃(样|密度|)结节, GGN]
  en: [(lung|solitary pulmonary|ground glass) nodule, coin lesion, spot on lung]
  hpo: HP:0033608
spiculated_lung_mass:
  name: {zh: 分叶毛刺状肺肿块, en: Spiculated lung mass}
  kind: imaging
  parents: [lung_mass]
  zh: [胸膜(凹陷|牵拉)(征|), 分叶~毛刺, (肺|叶)~毛刺, 血管集束征, 空泡征, 反S征, (短|细|细小)毛刺,
    (肺|叶)~软组织(密度|)(影|肿块|团块)~分叶]
  en: [spiculated~(lung|pulmonary|lobe|nodule), pleural (retraction|tag)]
hilar_mass:
  name: {zh: 肺门肿块, en: Hilar mass}
  kind: imaging
  parents: [lung_mass]
  zh: [肺门~(肿块|团块|占位|增大), 支气管~(截断|新生物|菜花), 阻塞性肺(炎|不张)]
  en: [endobronchial (mass|lesion|tumour), post obstructive pneumonia, perihilar mass]
bilateral_hilar_adenopathy:
  name: {zh: 双侧肺门淋巴结肿大, en: Bilateral hilar lymphadenopathy}
  kind: imaging
  parents: [chest_node_enlargement]
  zh: [(双|两)(侧|)肺门~淋巴结~(肿大|增大)]
  en: [bilateral hilar (adenopathy|enlargement), hilar (adenopathy|lymphadenopathy)]
anterior_mediastinal_mass:
  name: {zh: 前纵隔肿块, en: Anterior mediastinal mass}
  kind: imaging
  parents: [mediastinum_mass]
  zh: [前(上|)纵(隔|膈)~(占位|肿物|肿块|结节|软组织), 胸腺~(占位|肿物|增大)]
  en: [mass in anterior mediastinum, thymic mass]
  hpo: HP:0033827
tree_in_bud:
  name: {zh: 树芽征, en: Tree-in-bud pattern}
  kind: imaging
  zh: [树芽(状|样), (肺|结节|周围)~卫星(灶|病灶)]
  en: [tree in bud]
  hpo: HP:0032174
air_crescent:
  name: {zh: 空气新月征, en: Air crescent or halo sign}
  kind: imaging
  zh: [新月征, 晕轮征, 曲(霉|菌)(菌|)球, 真菌球]
  en: [air crescent, fungus ball, fungal ball]
dilated_bronchi:
  name: {zh: 支气管囊柱状扩张, en: Dilated bronchi}
  kind: imaging
  zh: [(轨道|印戒)征, (肺|支气管|胸片)~双轨征, 卷发(状|样)(影|阴影), (囊状|柱状|囊柱状)(支气管扩张|扩张),
    支气管管腔~扩张, 支气管~(管腔增宽|囊状|柱状|呈囊)]
  en: [tram (track|lines), bronchial (dilatation|dilation), dilated airways]
increased_lung_markings:
  name: {zh: 肺纹理增多, en: Increased lung markings}
  kind: imaging
  incidental: true
  zh: [肺纹理(稍|略|)(增多|增粗|增强|紊乱|增重|粗乱|模糊)]
  en: [increased bronchovascular markings, peribronchial (thickening|cuffing)]
hyperinflation:
  name: {zh: 肺气肿征, en: Hyperinflated lungs}
  kind: imaging
  zh: [肺气肿, (肺|肺野)~(透亮度|透光度|透过度)(增加|增高|增强), 膈(肌|面|)低平, 过度充气]
  en: [emphysema, emphysematous changes, hyperinflation, hyperinflated, (flattened|flat) (diaphragm|hemidiaphragm),
    hyperlucent]
lung_bullae:
  name: {zh: 肺大疱, en: Lung bullae}
  kind: imaging
  zh: [肺大泡]
  en: [(apical|subpleural|pulmonary|lung) (blebs|bulla|bullae)]
pneumothorax:
  name: {zh: 气胸, en: Pneumothorax}
  kind: imaging
  zh: [气胸(线|带), 肺(组织|)(被|)压缩, 无肺纹理, 肺纹理消失, 胸腔(内|)积气]
  en: [pleural line, absent lung (markings|sliding), collapsed lung]
  hpo: HP:0002107
hydropneumothorax:
  name: {zh: 液气胸, en: Air and fluid in the pleura}
  kind: imaging
  parents: [pneumothorax, pleural_effusion]
  zh: [血气胸, 胸腔~液(气|)平]
  en: [hydropneumothorax, haemopneumothorax]
pleural_effusion:
  name: {zh: 胸腔积液, en: Pleural effusion}
  kind: imaging
  both_sided: bilateral_pleural_effusion
  zh: [胸水, 胸腔~(积液|积水|液性暗区), 肋膈角(变钝|消失|钝|模糊), 外高内低]
  en: [(blunting|blunted)~costophrenic, pleural fluid, fluid (around|on) lung]
  zh_normal: [肋膈角(锐利|清晰)]
  hpo: HP:0002202
bilateral_pleural_effusion:
  name: {zh: 双侧胸腔积液, en: Bilateral pleural effusions}
  kind: imaging
  parents: [pleural_effusion]
  zh: [(双|两)侧(少量|)胸(腔|)(少量|)(积液|水)]
  en: [bilateral~pleural effusions]
loculated_effusion:
  name: {zh: 包裹性胸腔积液, en: Loculated pleural effusion}
  kind: imaging
  parents: [pleural_effusion]
  zh: [胸(腔|水)~(包裹|分隔)]
  en: [loculated effusion, split pleura]
pleural_thickening:
  name: {zh: 胸膜增厚, en: Pleural thickening}
  kind: imaging
  zh: [胸膜~(增厚|肥厚|粘连)]
  en: [thickened pleura]
  hpo: HP:0031944
pleural_nodules:
  name: {zh: 胸膜结节或肿块, en: Pleural nodules or rind}
  kind: imaging
  parents: [pleural_thickening]
  zh: [胸膜~(结节|肿块|肿物|波浪)]
  en: [pleural (mass|rind|based mass), nodular pleural thickening]
pleural_plaques:
  name: {zh: 胸膜斑, en: Pleural plaques}
  kind: imaging
  zh: [胸膜钙化, 石棉小体]
  en: [pleural calcification, asbestos bodies, ferruginous bodies]
  hpo: HP:0033398
eggshell_calcification:
  name: {zh: 肺门淋巴结蛋壳样钙化, en: Eggshell calcification}
  kind: imaging
  zh: [蛋壳状钙化, 矽结节]
  en: [egg shell calcification, progressive massive fibrosis]
pulmonary_congestion:
  name: {zh: 肺淤血或肺水肿, en: Pulmonary congestion or oedema}
  kind: imaging
  zh: [肺(淤|瘀)血, 肺水肿, 蝶翼(状|样|征), 蝴蝶(状|样)(影|阴影), Kerley~线]
  en: [pulmonary (congestion|oedema|vascular congestion|venous congestion), Kerley, cephalisation, bat wing,
    upper lobe diversion, interstitial oedema, fluid in lungs]
pulmonary_artery_filling_defect:
  name: {zh: 肺动脉充盈缺损, en: Pulmonary artery filling defect}
  kind: imaging
  zh: [肺动脉~(充盈缺损|血栓), 通气~灌注~不匹配]
  en: [filling defect~pulmonary, pulmonary~filling defect, saddle embolus, V/Q mismatch, mismatched perfusion]
wedge_opacity:
  name: {zh: 肺楔形影, en: Wedge-shaped lung opacity}
  kind: imaging
  zh: [楔形(阴影|实变|高密度影)]
  en: [wedge shaped opacity, Hampton's hump, Westermark]
mediastinal_air:
  name: {zh: 纵隔积气, en: Air in the mediastinum}
  kind: imaging
  zh: [纵(隔|膈)(内|)~气体]
  en: [mediastinal air, air in mediastinum]
multiple_rib_fractures:
  name: {zh: 多发肋骨骨折, en: Multiple rib fractures}
  kind: imaging
  parents: [rib_fracture]
  zh: [多(根|处|根多处|发性)肋骨骨折, 肋骨多发骨折]
  en: [multiple~rib fractures, several broken ribs]
  hpo: HP:0006640

# Lung function, sputum and pleural fluid
obstructive_spirometry:
  name: {zh: 阻塞性通气功能障碍, en: Airflow obstruction}
  kind: lab
  zh: [阻塞性通气(功能|)(障碍|不良), 气流受限, (FEV1/FVC|一秒率)~(下降|降低|<70|<0.7)]
  en: [obstructive (pattern|defect|spirometry), airflow limitation, (reduced|low|decreased) FEV1,
    FEV1/FVC~(reduced|decreased|low)]
  zh_normal: [肺功能(检查|)正常]
  en_normal: [normal spirometry]
restrictive_spirometry:
  name: {zh: 限制性通气功能障碍, en: Restrictive lung function}
  kind: lab
  zh: [限制性通气(功能|)(障碍|不良), 肺(总量|活量)(下降|降低|减少)]
  en: [restrictive (pattern|defect|lung disease), (reduced|decreased) (total lung|vital) capacity]
low_diffusing_capacity:
  name: {zh: 弥散功能下降, en: Low diffusing capacity}
  kind: lab
  zh: [弥散(功能|量)(障碍|降低|减退|减低), DLCO~(下降|降低)]
  en: [(reduced|decreased|low) (DLCO|diffusion capacity|diffusing capacity|gas transfer)]
reversible_airflow_obstruction:
  name: {zh: 支气管舒张或激发试验阳性, en: Reversible or inducible airflow obstruction}
  kind: lab
  zh: [支气管(舒张|扩张|激发)试验, (舒张|激发)试验阳性, 气道高反应(性|), PEF~变异]
  en: [bronchodilator (reversibility|response), methacholine challenge, FEV1~(improve|increase)~bronchodilator,
    peak flow variability]
bronchodilator_relief:
  name: {zh: 支气管扩张剂可缓解, en: Relief with a bronchodilator}
  kind: qualifier
  zh: [(沙丁胺醇|万托林|氨茶碱|平喘药|喷雾剂|气雾剂)~(缓解|好转|有效), (喷|吸)(了|)药~(好|缓解), 雾化~(缓解|好转)]
  en: [(relieved|improve|better|relief)~(inhaler|albuterol|salbutamol), (inhaler|albuterol|salbutamol)~(help|relieve),
    puffer~(help|relieve|ease), (relieved|better|ease)~(puffer|nebuliser|ventolin)]
acid_fast_bacilli:
  name: {zh: 抗酸杆菌阳性, en: Acid-fast bacilli}
  kind: lab
  zh: [抗酸(杆菌|染色), 痰~结核(杆菌|菌|分枝杆菌), Xpert]
  en: [acid fast, AFB, GeneXpert, Ziehl Neelsen]
sputum_pneumococcus:
  name: {zh: 检出肺炎链球菌, en: Pneumococcus found}
  kind: lab
  zh: [肺炎(链球菌|球菌|双球菌), 革兰(氏|)阳性双球菌]
  en: [streptococcus pneumoniae, gram positive diplococci, lancet shaped]
sputum_staphylococcus:
  name: {zh: 痰检出金黄色葡萄球菌, en: Staphylococcus in sputum}
  kind: lab
  zh: [痰~(葡萄球菌|金葡菌)]
  en: [sputum~(staphylococcus|MRSA)]
sputum_gram_negative_rods:
  name: {zh: 痰检出革兰阴性杆菌, en: Gram-negative rods in sputum}
  kind: lab
  zh: [痰~(阴性杆菌|克雷伯|铜绿假单胞|鲍曼)]
  en: [sputum~(gram negative|klebsiella|pseudomonas)]
pneumocystis_found:
  name: {zh: 检出肺孢子菌, en: Pneumocystis found}
  kind: lab
  zh: [六胺银染色, (查见|找到|检出)~肺孢子]
  en: [silver stain~cysts, methenamine silver]
sputum_malignant_cells:
  name: {zh: 痰或支气管镜查见癌细胞, en: Malignant cells in sputum or bronchial biopsy}
  kind: imaging
  zh: [(痰|支气管镜|纤支镜|肺穿刺)~(癌细胞|鳞癌|腺癌|小细胞)]
  en: [(sputum|bronchoscopy|bronchial)~(malignant cells|carcinoma)]
noncaseating_granuloma:
  name: {zh: 非干酪样肉芽肿, en: Non-caseating granuloma}
  kind: imaging
  zh: [非干酪(样|性)(坏死性|)~肉芽肿]
  en: [noncaseating granuloma, non necrotising granuloma]
exudative_pleural_fluid:
  name: {zh: 渗出性胸水, en: Exudative pleural fluid}
  kind: lab
  parents: [pleural_effusion]
  zh: [(胸水|胸腔积液|胸液)~(渗出液|草黄色), 渗出性胸腔积液]
  en: [exudative (pleural |)effusion, pleural fluid~exudate]
pleural_fluid_high_ada:
  name: {zh: 胸水ADA升高或淋巴细胞为主, en: Lymphocytic pleural fluid with high ADA}
  kind: lab
  parents: [exudative_pleural_fluid]
  zh: [(胸水|胸腔积液)~(ADA|腺苷脱氨酶|淋巴细胞为主|单核细胞为主), (胸水|胸腔积液)~结核(菌|杆菌)]
  en: [lymphocytic (pleural |)(effusion|exudate), pleural~adenosine deaminase]
bloody_pleural_fluid:
  name: {zh: 血性胸水, en: Bloody pleural fluid}
  kind: lab
  parents: [pleural_effusion]
  zh: [血性胸(腔积液|液), (胸水|胸腔积液)~血性, 胸(腔|穿)~(不凝血|血性液), 闭式引流~(血性|鲜血|血液)]
  en: [(bloody|haemorrhagic|blood stained) (pleural |)effusion, (thoracentesis|chest tube)~blood]
purulent_pleural_fluid:
  name: {zh: 脓性胸水, en: Pus in the pleural space}
  kind: lab
  parents: [pleural_effusion]
  zh: [胸(腔|穿|水)~(脓液|脓性), (胸穿|胸腔穿刺|胸腔引流)~(混浊|浑浊|脓)]
  en: [(thoracentesis|pleural fluid)~(pus|purulent)]
malignant_pleural_cells:
  name: {zh: 胸水查见肿瘤细胞, en: Malignant cells in pleural fluid}
  kind: lab
  parents: [pleural_effusion]
  zh: [(胸水|胸腔积液)~(癌细胞|肿瘤细胞|恶性细胞)]
  en: [pleural~malignant cells]
  hpo: HP:6001078
raised_apnoea_index:
  name: {zh: 呼吸暂停低通气指数升高, en: Raised apnoea-hypopnoea index}
  kind: lab
  zh: [呼吸暂停低通气指数, AHI]
  en: [apnoea hypopnoea index]

# Background
pneumonia:
  name: {zh: 肺炎, en: Pneumonia}
  kind: history
  zh: [肺部感染, 肺感染, 下呼吸道感染]
  en: [chest infection, lung infection, lower respiratory (tract |)infection]
  hpo: HP:0002090
recurrent_chest_infections:
  name: {zh: 反复患肺炎, en: Recurrent chest infections}
  kind: history
  zh: [反复(发生|患|)(肺炎|下呼吸道感染), (易|经常)(患|)(肺炎|呼吸道感染), (多次|反复|经常)(因|患|得|发生)~肺炎,
    同一部位~(肺炎|感染)]
  en: [(recurrent|frequent|repeated) (pneumonia|respiratory infections|chest infections|respiratory tract infections|pulmonary infections),
    (several|multiple|three|many|repeated) (bouts|episodes) of (pneumonia|bronchitis),
    keeps getting (chest infections|pneumonia), pneumonia~same (lobe|place|location)]
  hpo: HP:0002783
tall_thin_build:
  name: {zh: 瘦高体型, en: Tall thin build}
  kind: history
  zh: [(体型|体形|身材)(瘦高|瘦长|高瘦), 瘦高, 瘦长体型, 又高又瘦, 高高瘦瘦, 高瘦, 扁平胸]
  en: [tall~(thin|slim|slender|lanky), thin~tall, lanky, tall and (skinny|lean)]
aspiration_event:
  name: {zh: 误吸, en: Aspiration}
  kind: exposure
  zh: [(呕吐物|食物|胃内容物)~吸入, 呛入, (喂食|喂饭|鼻饲|呕吐)(时|后)~呛]
  en: [aspirated (vomit|food), aspiration of (vomit|food|gastric contents), witnessed aspiration,
    (cough|choke|splutter)~(during|after|at) (meals|feeding|mealtimes), went down wrong way, (found|lying)~in vomit,
    inhaled vomit]
mechanical_ventilation:
  name: {zh: 机械通气, en: Mechanical ventilation}
  kind: exposure
  zh: [气管(插管|切开), 呼吸机]
  en: [ventilator, intubated, mechanically ventilated, tracheostomy]
onset_in_hospital:
  name: {zh: 住院期间起病, en: Onset in hospital}
  kind: exposure
  zh: [(住院|入院)(第|)~天(后|)出现, 院内获得]
  en: [hospital day, nosocomial, days after admission]
onset_on_straining:
  name: {zh: 用力或屏气后起病, en: Onset on straining or lifting}
  kind: exposure
  zh: [(提|搬|举|抬|持)重物(后|时), 剧(烈|)咳(嗽|)(后|时), (大笑|屏气|用力排便)(后|时)突,
    (举重|屏气|大笑|用力)(时|后)~(胸痛|胸闷)]
  en: [while (lifting weights|weightlifting), after~coughing fit]
found_on_screening:
  name: {zh: 体检偶然发现, en: Found by chance}
  kind: qualifier
  incidental: true
  zh: [(体检|查体|检查)(时|)发现, 体检~发现, 偶然发现]
  en: [incidental, incidentally, found on (routine|screening),
    (routine|screening|preoperative|pre employment)~(x ray|CT|scan|ECG)~(showed|found|revealed), found by chance,
    picked up on~(scan|x ray|check)]

# Airway, inhaled agents and rarer lung disease
choking_episode:
  name: {zh: 异物呛入史, en: Choking episode}
  kind: exposure
  zh: [(吃|进食|含|喂)~(花生|瓜子|坚果|豆|果冻|核桃)~(呛|咳), (花生|瓜子|坚果|果冻|笔帽|玩具)~(呛|吸入|噎),
    异物(吸入|呛入), (突然|突发|剧烈)呛咳, 哭闹~呛咳, 呛(了一下|到了|着了)]
  en: [choked (on|while), choking (episode|fit|spell|event),
    (eating|playing)~(peanut|nuts|seeds|popcorn|beads|grapes|toy)~(choke|gag|cough),
    inhaled~(peanut|bead|toy|object|tooth), clutching throat, suddenly~(choke|choking)]
one_sided_air_trapping:
  name: {zh: 一侧阻塞性肺气肿, en: Air trapping in one lung}
  kind: imaging
  zh: [(左|右|一|患)(侧|)肺~(透亮度|透光度)(增高|增强|增加), 气管~(拍击音|撞击感), 支气管(内|腔内)~异物]
  en: [unilateral (hyperinflation|air trapping|hyperlucency), (hyperinflation|air trapping)~(right|left) lung]
tracheal_narrowing:
  name: {zh: 气管腔变窄, en: Narrowed trachea}
  kind: imaging
  zh: [气管(管腔|腔)~(狭窄|变窄), 气管~瘢痕]
  en: [narrowing of trachea, flattened~flow volume]
tracheal_mass:
  name: {zh: 气管内肿物, en: Tracheal mass}
  kind: imaging
  zh: [气管(腔内|上段|中段|下段|隆突)~(肿物|占位|新生物|肿块)]
  en: [(mass|tumour) in trachea, intratracheal mass]
fire_smoke_exposure:
  name: {zh: 火场烟雾吸入, en: Exposure to a fire}
  kind: exposure
  zh: [火场, 浓烟, 失火]
  en: [(house|building|apartment|kitchen) fire, burning (building|house), (rescued|pulled|trapped)~fire]
soot_in_airway:
  name: {zh: 鼻毛烧焦或炭末痰, en: Soot in the airway}
  kind: sign
  zh: [鼻毛~(烧焦|烧伤), (炭|碳)(末|粒|屑)(样|)痰, (口|鼻|咽)~(炭末|烟灰)]
  en: [singed~(hair|eyebrows), (carbonaceous|sooty) sputum, soot~(mouth|nose|nostrils|oropharynx)]
irritant_gas_exposure:
  name: {zh: 刺激性气体吸入, en: Inhaled irritant gas}
  kind: exposure
  zh: [氯气, 氨气, 光气, 二氧化硫, 刺激性气体, (84|消毒液)~洁厕]
  en: [(chlorine|ammonia) (gas|fumes|leak), phosgene, (mixed|mixing) bleach, (inhaled|breathed)~chemical fumes]
mould_or_droppings_exposure:
  name: {zh: 接触霉变物或禽粪, en: Contact with mould or droppings}
  kind: exposure
  zh: [(发霉|霉变)(的|)(稻草|干草|谷物|草料), (鸽|鸟)粪, 蘑菇(种植|大棚)]
  en: [mouldy (hay|grain|straw), guano, (pigeon|bat) droppings]
lung_cysts:
  name: {zh: 双肺薄壁囊腔, en: Thin-walled lung cysts}
  kind: imaging
  zh: [(双|两)肺~薄壁~(囊|气囊)]
  en: [thin walled (lung |pulmonary |)cysts~lungs, (diffuse|multiple) (lung|pulmonary) cysts]
crazy_paving:
  name: {zh: 肺部铺路石征, en: Crazy paving}
  kind: imaging
  parents: [ground_glass]
  zh: [(铺路石|碎石路)(样|状)(改变|影), 灌洗液~(乳白|牛奶|乳状)]
  en: [milky~lavage]
migratory_lung_shadows:
  name: {zh: 游走性或外周肺浸润, en: Migratory or peripheral infiltrates}
  kind: imaging
  parents: [lung_infiltrate]
  zh: [游走性~(阴影|浸润|斑片|实变), 反晕征]
  en: [(migratory|fleeting|peripheral) (pulmonary |lung |)(infiltrates|opacities|consolidation), reversed halo]
systemic_artery_to_lung:
  name: {zh: 体循环异常供血动脉, en: Systemic artery feeding the lung}
  kind: imaging
  zh: [主动脉~(发出|分支)~供血, 异常供血动脉]
  en: [(anomalous|aberrant) systemic artery, feeding artery~aorta]
chylous_pleural_fluid:
  name: {zh: 乳糜样胸水, en: Milky pleural fluid}
  kind: lab
  parents: [pleural_effusion]
  zh: [(胸水|胸腔积液|胸腔引流|胸液)~(乳白|乳糜|牛奶)]
  en: [(milky|chylous) (pleural |)effusion, (pleural fluid|thoracentesis|chest drain)~milky]
persistent_air_leak:
  name: {zh: 胸腔引流持续漏气, en: Persistent air leak}
  kind: sign
  zh: [(引流管|引流瓶|水封瓶)~(气泡|漏气|气体), 咳出~胸水样]
  en: [(chest tube|chest drain)~bubbling]
lung_resection:
  name: {zh: 肺或食管切除术后, en: Previous lung or oesophageal resection}
  kind: history
  zh: [(肺叶|全肺|肺段|食管)切除, (肺癌|食管癌)(根治|)术后]
  en: [pneumonectomy, (lung|pulmonary) (resection|lobectomy), oesophagectomy, thoracotomy]
raised_hemidiaphragm:
  name: {zh: 一侧膈肌抬高, en: Raised hemidiaphragm}
  kind: imaging
  incidental: true
  zh: [(膈肌|膈面|横膈)(明显|)(抬高|升高|上抬)]
  en: [elevated (left |right |)hemidiaphragm]
upper_body_petechiae:
  name: {zh: 头颈胸部紫蓝色瘀点, en: Petechiae of the face and upper chest}
  kind: sign
  parents: [petechiae]
  zh: [(面|颈|上胸|前胸|腋)(部|下|)(皮肤|)~(针尖|紫蓝色)~(瘀|淤|出血)]
  en: [(petechiae|petechial rash)~(chest|axilla|axillae|neck)]
salty_sweat:
  name: {zh: 汗液氯升高, en: Salty sweat}
  kind: lab
  zh: [汗(液|)氯~(升高|增高), 皮肤~咸]
  en: [(skin|sweat)~(tastes salty|salty), (elevated|raised|high) sweat chloride, positive sweat test]
situs_inversus:
  name: {zh: 内脏转位, en: Situs inversus}
  kind: imaging
  zh: [右位心, 内脏反位, 镜面(人|心)]
  en: [dextrocardia]
low_antitrypsin:
  name: {zh: 抗胰蛋白酶降低, en: Low antitrypsin level}
  kind: lab
  zh: [抗胰蛋白酶~(降低|减低)]
  en: [low~antitrypsin, panacinar emphysema, (basal|basilar|lower lobe) emphysema]
protruding_sternum:
  name: {zh: 胸骨前凸, en: Protruding breastbone}
  kind: sign
  parents: [chest_deformity]
  zh: [(胸骨|前胸壁)~(前凸|前突|向前隆起|向前突出)]
  en: [(breastbone|sternum)~(sticks out|protrudes|juts)]
chest_wall_lump:
  name: {zh: 胸壁肿块, en: Chest wall lump}
  kind: sign
  parents: [mass]
  zh: [(胸壁|肋骨)~(肿块|包块|肿物)]
  en: [(lump|mass) (on|over|in) (chest wall|rib), chest wall mass]
sweaty_palms:
  name: {zh: 手掌多汗, en: Dripping palms}
  parents: [sweating]
  zh: [(手掌|双手|手心|手足|手脚)~(多汗|出汗|滴汗|汗多)]
  en: [sweaty (palms|hands), (palms|hands)~(drip|sweat)]
