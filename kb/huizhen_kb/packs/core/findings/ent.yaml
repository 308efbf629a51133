# Ear, nose and throat.
sore_throat:
  name: {zh: 咽痛, en: Sore throat}
  of: [throat, pain]
  zh: [咽喉肿痛, 嗓子(发炎|肿痛), 喉咙(发炎|肿痛), 刀片嗓, 咽(部|)(干|)痛, 嗓子眼(疼|痛)]
  en: [pharyngalgia, (scratchy|raw) throat, throat~(raw|scratchy|razor)]
  hpo: HP:0033050
severe_sore_throat:
  name: {zh: 剧烈咽痛, en: Severe sore throat}
  parents: [sore_throat]
  zh: [(咽|咽喉|喉)(痛|疼痛|部疼痛)(剧烈|明显加重|难忍), (咽|咽喉|咽部|喉)剧痛, 剧烈(咽喉|喉)痛,
    (嗓子|喉咙)(疼|痛)得~(不敢|不能|咽不下), 吞刀片]
  en: [(severe|intense|worst)~(sore throat|throat pain), (too|so) (sore|painful) to swallow, swallowing (razor|glass)]
one_sided_sore_throat:
  name: {zh: 单侧咽痛, en: One-sided sore throat}
  parents: [sore_throat]
  zh: [(一侧|左侧|右侧|左|右)(咽痛|咽部疼痛|咽喉痛|嗓子疼), (左|右|一)(侧|边)~(扁桃体|咽)(区|部|)(疼|痛),
    咽痛~(左|右)侧(为重|为著|明显|为甚)]
  en: [(unilateral|left sided|right sided) (sore throat|throat pain), throat~worse on~(left|right|one side),
    throat~(mainly|mostly|more|only) on~(left|right|one side), (left|right|one) side of throat]
globus:
  name: {zh: 咽部异物感, en: Lump-in-throat sensation}
  parents: [throat_discomfort]
  zh: [(咽|喉|咽喉|嗓子|喉咙)~(异物感|有东西|堵塞感|卡住|卡着), 咳不出~咽不下, 咽部(阻塞|梗阻|哽噎)感, 梅核气,
    喉(咙|)(部|)有痰感]
  en: [globus, lump in throat, something~in throat, foreign body sensation~throat,
    (ball|lump|something)~(stuck|sticking) in throat]
throat_clearing:
  name: {zh: 常清嗓子, en: Habitual throat clearing}
  zh: [清嗓, 清喉咙, 刷牙~(恶心|干呕)]
  en: [(keeps|constantly|always|often|frequently|need to|urge to) clear throat,
    (frequent|constant|chronic|persistent|repeated) throat clearing, clearing throat]
hoarseness:
  name: {zh: 声音嘶哑, en: Hoarseness}
  zh: [声嘶, 嘶哑, 沙哑, (嗓子|声音|喉咙)(哑|变哑|发哑), 失声, 失音, 音哑, 声音(变粗|低沉), 发声(困难|费力),
    说不出(声|话来)~(嗓|哑), 发不出(声|音), 嗓音(改变|粗), 声音~哑]
  en: [hoarse, (raspy|husky|croaky|breathy) voice, dysphonia, aphonia, (lost|loss of|losing) voice, voice change,
    change in voice, voice~(croaky|husky|raspy|rough|gravelly|deeper|deepened|gruff|weak|gone), gravelly voice,
    can only whisper]
  hpo: HP:0001609
muffled_voice:
  name: {zh: 说话含糊如口中含物, en: Muffled voice}
  zh: [(口中|口内|如)含物, 含物(音|样), 语音含糊, 说话~(含着东西|含了东西)]
  en: [hot potato, voice~muffled, (speaks|speech|voice)~(thick|thickly), (talking|speaking)~mouth full, plummy voice]
runny_nose:
  name: {zh: 流涕, en: Runny nose}
  zh: [流鼻涕, 鼻涕, 鼻溢, 鼻(腔|)分泌物, 卡他(症状|), 流鼻水, 涕多, 淌鼻涕, 擤鼻, 流鼻子]
  en: [rhinorrhoea, nose~(running|runny|runs|dripping), nasal (discharge|drainage|secretion), coryza, coryzal, sniffles,
    snot, (streaming|snotty|drippy|dripping|running) nose, nose~streaming, (blowing|wiping) nose,
    (mucus|discharge) from nose, cold symptoms, snuffly, sniffly]
  hpo: HP:0031417
watery_nasal_discharge:
  name: {zh: 清水样涕, en: Watery nasal discharge}
  parents: [runny_nose]
  zh: [清涕, 清(水|)鼻涕, 清水涕, 水样(鼻|)涕, 清水样(鼻涕|分泌物), 鼻涕~(跟水|像水|如水|清水)]
  en: [(clear|watery)~(rhinorrhoea|nasal discharge|nasal drainage), (clear|watery|thin)~(mucus|fluid|discharge)~nose]
purulent_nasal_discharge:
  name: {zh: 脓涕, en: Purulent nasal discharge}
  parents: [runny_nose]
  zh: [(脓|黄|黄绿|浓|脓性|黄脓|黏脓|粘脓)(鼻|)涕, (鼻道|鼻腔|嗅裂)~脓, 鼻涕~(黄|脓|绿|稠)]
  en: [(purulent|yellow|green|thick|mucopurulent|greenish)~(nasal discharge|rhinorrhoea|nasal drainage|nasal mucus|snot),
    pus~middle meatus, (green|yellow|thick)~(from|out of) nose,
    nasal (discharge|mucus|drainage)~(green|yellow|thick|purulent), discoloured nasal]
bloody_nasal_discharge:
  name: {zh: 涕中带血, en: Blood-stained nasal discharge}
  zh: [(涕|鼻涕)(中|里|)(带|有)血, 血涕, (回吸|回缩)性(血|)涕, 血性(鼻|)涕]
  en: [(bloody|blood stained|blood tinged) (nasal discharge|nasal mucus|postnasal)]
postnasal_drip:
  name: {zh: 鼻后滴漏, en: Postnasal drip}
  zh: [(鼻涕|涕)倒流, 鼻后滴流]
  en: [post nasal drip, (mucus|drip|drainage)~back of throat]
nasal_congestion:
  name: {zh: 鼻塞, en: Blocked nose}
  one_sided: one_sided_nasal_blockage
  zh: [鼻堵, 鼻阻, 鼻(子|腔|孔|)(不通|堵塞|阻塞|堵|通气不畅|通气差), 鼻子塞, 鼻音, 鼻子~(不通气|不透气|堵得|塞住),
    鼻通气(差|不畅)]
  en: [nasal (congestion|obstruction|blockage|stuffiness), (stuffy|congested|stuffed|stuffed up) nose,
    nose~(blocked|stuffy|congested|stuffed), sinus congestion, blocked nostril, stuffed up, stuffiness,
    (head|and|with) congestion, (cannot|can't|difficulty|trouble|hard to) (breathe|breathing) through nose,
    nostril~blocked, nose~bunged up, (can't|cannot|not|isn't) breathe (through|out of) nose]
  zh_normal: [鼻(腔|)通气(良好|可)]
one_sided_nasal_blockage:
  name: {zh: 单侧鼻塞, en: One-sided nasal blockage}
  parents: [nasal_congestion]
  zh: [一侧鼻塞]
  en: [unilateral nasal (obstruction|blockage|congestion)]
alternating_nasal_blockage:
  name: {zh: 交替性鼻塞, en: Alternating nasal blockage}
  parents: [nasal_congestion]
  zh: [鼻塞~交替, 交替~鼻(塞|堵)]
  en: [nasal~alternate~side]
sneezing: {name: {zh: 打喷嚏, en: Sneezing}, zh: [喷嚏], en: [sneeze], hpo: "HP:0025095"}
loss_of_smell:
  name: {zh: 嗅觉减退, en: Loss of smell}
  zh: [(嗅觉|嗅味觉)(明显|)(减退|下降|丧失|消失|障碍|失灵), 闻不(到|出|见), 不闻香臭, 没有嗅觉]
  en: [anosmia, hyposmia, (loss of|lost|reduced|decreased)~smell, (cannot|can't) smell,
    smell~(gone|reduced|poor|diminished), (poor|no) sense of smell, unable to smell]
  hpo: HP:0000458
epistaxis:
  name: {zh: 鼻出血, en: Epistaxis}
  of: [nose, bleeding]
  zh: [鼻衄, (流|出|淌)鼻血, 鼻血, 鼻(子|孔|腔)~(流血|出血)]
  en: [nosebleed, bloody nose, blood~from (nose|nostril)]
  hpo: HP:0000421
mouth_breathing:
  name: {zh: 张口呼吸, en: Mouth breathing}
  zh: [用(嘴|口)呼吸, 张(着|)嘴(呼吸|睡), 嘴(巴|)~张着]
  en: [mouth breather, breathe through mouth, (sleeps|sleeping)~mouth open, mouth~hangs open]
ear_pain:
  name: {zh: 耳痛, en: Earache}
  of: [ear, pain]
  zh: [抓耳, 耳(深部|根)(痛|疼痛), (揪|拽|扯|拍)耳朵]
  en: [otalgia, (pulling|tugging|rubbing)~ear, ear ache, (grabbing|holding|clutching|batting|pawing)~ear]
ear_discharge:
  name: {zh: 耳流脓, en: Ear discharge}
  of: [ear, discharge]
  zh: [耳漏, 耳~脓性分泌物, 耳~流(脓|黄水), 耳(朵|道|内)~(淌水|流水|有脓)]
  en: [otorrhoea, (draining|runny) ear, (fluid|pus|liquid|gunk)~(from|out of) ear,
    ear~(leaking|weeping|draining|oozing)]
foul_ear_discharge:
  name: {zh: 耳内恶臭分泌物, en: Foul ear discharge}
  parents: [ear_discharge]
  zh: [耳~(恶臭|臭味|豆渣), (恶臭|臭)~耳(漏|流脓)]
  en: [(foul|malodorous|smelly)~(otorrhoea|ear discharge)]
ear_fullness:
  name: {zh: 耳闷, en: Blocked-ear feeling}
  of: [ear, tightness]
  zh: [耳(部|内|朵|)(闷胀|闷塞|堵塞|闭塞|胀满|发闷|堵|闷堵)(感|), 耳(朵|)~(像|如)~(棉花|蒙|塞), 耳朵(发蒙|闷闷)]
  en: [aural (fullness|pressure), (blocked|plugged|clogged) ear, ear~(blocked|plugged|clogged|full),
    (fullness|pressure) in~ear, ear (fullness|pressure|popping), ear~(stuffed|cotton wool|underwater|under water),
    ears~pop]
autophony:
  name: {zh: 自听增强, en: Autophony}
  zh: [自声(增强|过响), 耳内~水(声|流动)]
  en: [own voice~(loud|echo)]
  hpo: HP:6000032
hearing_loss:
  name: {zh: 听力下降, en: Hearing loss}
  one_sided: one_sided_hearing_loss
  both_sided: bilateral_hearing_loss
  zh: [听力(明显|逐渐|进行性|渐进性|稍|)(减退|减弱|下降|丧失|障碍|损失|差|受损), 耳聋, 耳背, 听不(清|见|到), 重听, 失聪,
    听不太清, 耳朵(不好使|不灵|背), 听(声音|东西)(费力|吃力|变小)]
  en: [deaf, deafness, hard of hearing, (decreased|reduced|impaired|muffled|diminished|poor|loss of) hearing,
    (difficulty|trouble) hearing, (cannot|can't) hear, hearing (impairment|difficulty),
    hearing~(worse|declined|dropped|muffled|dull|reduced|gone|deteriorated|fading), (lost|losing) hearing,
    (asks|asking)~to repeat, not hear (well|properly), (voices|everything) sounds (muffled|distant)]
  zh_normal: [听力(正常|粗测正常), 粗测听力正常]
  en_normal: [hearing~(normal|intact), normal hearing]
one_sided_hearing_loss:
  name: {zh: 单侧听力下降, en: One-sided hearing loss}
  parents: [hearing_loss]
  zh: [(左|右|单|一侧)耳~听力(下降|减退|丧失)]
  en: [(unilateral|asymmetric)~hearing loss, hearing loss in (left|right|one) ear]
bilateral_hearing_loss:
  name: {zh: 双侧听力下降, en: Hearing loss in both ears}
  parents: [hearing_loss]
  zh: [双耳~听力(下降|减退)]
  en: [bilateral~hearing loss]
sudden_hearing_loss:
  name: {zh: 听力骤降, en: Abrupt hearing loss}
  parents: [hearing_loss]
  zh: [(突发|突然)~(听力下降|听力减退|听不见|听力丧失), (突觉|突感|忽然|骤然)~(听不清|听力下降|听不到)]
  en: [sudden~(loss of hearing|hearing loss in), woke~(deaf|hearing loss), suddenly~(deaf|could not hear|lost hearing),
    woke~(could not|unable to) hear]
fluctuating_hearing_loss:
  name: {zh: 波动性听力下降, en: Fluctuating hearing loss}
  parents: [hearing_loss]
  zh: [听力~(波动|时好时坏), 低频~(听力下降|听力损失|下降)]
  en: [fluctuating~hearing, low frequency~hearing loss]
poor_speech_discrimination:
  name: {zh: 言语识别差, en: Poor speech discrimination}
  parents: [hearing_loss]
  zh: [言语(识别|分辨)(率|能力|)(下降|差), 听得(见|到)~听不(懂|清), 高频~(下降|损失)]
  en: [(difficulty|trouble)~(understanding|following) conversation, high frequency~loss, turn up~(TV|television|volume)]
  hpo: HP:0001963
tinnitus:
  name: {zh: 耳鸣, en: Tinnitus}
  zh: [耳(朵|内|边|里)~(嗡嗡|响|蝉鸣), 蝉鸣(样|音|声), 嗡嗡(响|声|作响), 耳(朵|内|)~(鸣响|电流声)]
  en: [(ringing|buzzing|roaring|hissing|humming)~ear, ear~(ringing|buzzing), ear~(roars|hisses|hums|whistling),
    (noise|whistling|whine|high pitched sound)~in ear]
  hpo: HP:0000360
throat_redness:
  name: {zh: 咽部充血, en: Red throat}
  kind: sign
  of: [throat, redness]
  zh: [咽(部|)(黏|粘)膜~充血, 咽峡炎]
  en: [pharyngitis on examination, pharynx~(erythematous|injected)]
  zh_normal: [咽(部|)(不红|正常)]
  en_normal: [(oropharynx|throat|pharynx) clear]
tonsil_enlargement:
  name: {zh: 扁桃体肿大, en: Enlarged tonsils}
  kind: sign
  of: [tonsil, enlargement]
  zh: [扁桃体~(I|II|III|1|2|3|一|二|三)(度|°), 扁桃体(红肿|肿)]
  en: [swollen tonsils, tonsils~swollen, tonsillar (hypertrophy|swelling), kissing tonsils]
  zh_normal: [扁桃体不大]
  hpo: HP:0030812
tonsillar_exudate:
  name: {zh: 扁桃体脓性渗出, en: Tonsillar exudate}
  kind: sign
  zh: [扁桃体~(脓|渗出|分泌物|白点|白苔|白膜), 脓苔, 隐窝~脓, 嗓子~(白点|化脓)]
  en: [(tonsils|pharynx|tonsillar)~(exudate|pus), (pharyngeal|white) exudate, exudative (pharyngitis|tonsillitis),
    (white|pus)~(tonsils|back of throat), (white|yellow) (spots|patches|coating)~(tonsil|throat), tonsils~coated]
grey_pseudomembrane:
  name: {zh: 咽部不易剥离的假膜, en: Adherent throat membrane}
  kind: sign
  zh: [(灰白|灰)色~(假膜|伪膜), (假膜|伪膜)~(不易|出血), 牛颈, (扁桃体|咽|悬雍垂)~灰白色膜, 膜~剥离~出血]
  en: [(grey|greyish|gray|grayish)~(membrane|pseudomembrane), bull neck, membrane~bleeds]
recurrent_tonsillitis:
  name: {zh: 扁桃体炎反复发作, en: Recurrent tonsillitis}
  kind: history
  zh: [反复咽痛, 反复扁桃体(炎|发炎|化脓), 咽痛反复, 扁桃体(经常|反复)发炎, (咽痛|扁桃体炎)~每年~次]
  en: [(recurrent|frequent|repeated) (sore throat|strep throat), (episodes|bouts|attacks) of (tonsillitis|strep throat),
    (tonsillitis|sore throats)~times a year]
  hpo: HP:0011110
scarred_tonsils:
  name: {zh: 扁桃体瘢痕或隐窝栓, en: Scarred or cryptic tonsils}
  kind: sign
  zh: [(扁桃体|腭舌弓|舌腭弓)~(瘢痕|粘连|慢性充血|凹凸不平), 隐窝~(干酪|栓)]
  en: [tonsillolith, tonsil stone, cryptic tonsils]
uvular_deviation:
  name: {zh: 悬雍垂偏斜伴软腭膨隆, en: Uvula pushed aside}
  kind: sign
  zh: [(悬雍垂|腭垂)~(偏|推向), (软腭|腭舌弓|舌腭弓)~(膨隆|隆起), 扁桃体~推向]
  en: [uvula~(deviated|deviation|displaced|pushed), (deviated|deviation of) uvula, uvular deviation,
    peritonsillar (swelling|bulge|fullness), bulging~soft palate]
posterior_pharyngeal_follicles:
  name: {zh: 咽后壁淋巴滤泡增生, en: Cobblestoned pharynx}
  kind: sign
  zh: [(淋巴|)滤泡增生, 咽后壁~滤泡, 咽(部|黏膜|)慢性充血]
  en: [cobblestone~(pharynx|throat), (pharyngeal|pharynx)~cobblestone]
pharyngeal_bulge:
  name: {zh: 咽壁膨隆, en: Bulging pharyngeal wall}
  kind: sign
  zh: [咽(后|侧)壁~(隆起|膨隆), 口底~肿硬, (咽后|咽旁|颈深|颌下)间隙~(积液|积气|低密度|脓)]
  en: [(bulging|swelling)~pharyngeal wall, prevertebral~(widening|swelling)]
palatal_vesicles:
  name: {zh: 咽峡及软腭疱疹, en: Vesicles on the soft palate}
  kind: sign
  parents: [throat_blister]
  zh: [(软腭|咽腭弓|腭咽弓|悬雍垂|咽后壁)~(疱疹|水疱|小溃疡)]
  en: [(vesicles|ulcers)~(soft palate|tonsillar pillars|posterior pharynx|posterior oropharynx)]
tripod_posture:
  name: {zh: 前倾坐位呼吸, en: Tripod posture}
  kind: sign
  zh: [(前倾|三脚架)(坐位|体位)呼吸]
  en: [tripod, sniffing position, (sits|sitting) (upright |up |)leaning forward~(drool|breathe)]
pale_nasal_mucosa:
  name: {zh: 鼻黏膜苍白水肿, en: Pale boggy nasal mucosa}
  kind: sign
  zh: [(鼻黏膜|鼻粘膜|鼻腔黏膜|鼻甲)~苍白]
  en: [(pale|boggy|bluish)~(turbinate|nasal mucosa), (turbinate|nasal mucosa)~(pale|boggy), allergic (shiner|salute)]
swollen_turbinates:
  name: {zh: 鼻甲肿大, en: Swollen turbinates}
  kind: sign
  zh: [鼻甲~(肥大|肿胀|肥厚|肿大|充血), 鼻(腔|)(黏|粘)膜~(充血|肿胀)]
  en: [turbinate~(hypertrophy|swollen|enlarged), (enlarged|hypertrophied) turbinate,
    nasal mucosa~(swollen|erythematous|congested)]
nasal_polyp_seen:
  name: {zh: 鼻腔半透明新生物, en: Translucent nasal growth}
  kind: sign
  parents: [nose_mass]
  zh: [荔枝肉, (鼻腔|鼻道)~(息肉|半透明)]
  en: [(grape like|polypoid|glistening)~(nasal|nose|meatus), polyp~(nasal cavity|nostril|meatus)]
septal_deviation:
  name: {zh: 鼻中隔偏向一侧, en: Septum bent to one side}
  kind: sign
  zh: [(鼻|)中隔~(左偏|右偏|偏曲|棘突|嵴突|骨嵴|骨棘)]
  en: [septum~(deviated|deviation), septal (spur|deviation)]
  zh_normal: [鼻中隔(居中|无偏曲)]
  en_normal: [septum midline]
septal_bleeding_point:
  name: {zh: 鼻中隔出血点, en: Septal bleeding point}
  kind: sign
  zh: [(利特尔|黎氏|Little|立特)区, 中隔~(出血点|糜烂|血痂)]
  en: [Kiesselbach, Kiesselbach's, Little's area]
tragal_tenderness:
  name: {zh: 耳屏压痛或耳廓牵拉痛, en: Tragal tenderness}
  kind: sign
  zh: [耳屏~(压痛|痛), (耳廓|耳郭)~牵拉痛, 牵拉(耳廓|耳郭), (碰|拉|扯)耳朵~(疼|痛)]
  en: [tragus, tragal, pain~(pulling|moving|traction|manipulation)~(pinna|auricle),
    (hurts|painful|pain|worse)~(earlobe|outer ear|ear)~(pulled|tugged|touched),
    (pulling|tugging|touching)~(earlobe|outer ear)~(hurts|painful)]
ear_canal_swelling:
  name: {zh: 外耳道充血肿胀, en: Swollen ear canal}
  kind: sign
  parents: [ear_swelling]
  zh: [耳道~(充血|红肿|肿胀|狭窄|疖)]
  en: [canal~(swollen|oedematous|erythematous), (swollen|oedematous|erythematous)~(ear|auditory) canal]
earwax_plug:
  name: {zh: 外耳道耵聍堵塞, en: Wax blocking the canal}
  kind: sign
  zh: [耵聍, 耳屎, 耳垢, 耳道~(棕|黑|褐)~(团块|块状)]
  en: [cerumen, earwax, ear wax, wax~canal]
  zh_normal: [外耳道(通畅|畅)]
red_eardrum:
  name: {zh: 鼓膜充血膨隆, en: Red or bulging eardrum}
  kind: sign
  zh: [鼓膜~(充血|膨隆|外凸|膨出|红肿)]
  en: [(red|erythematous|bulging|inflamed)~(tympanic membrane|eardrum|TM),
    (tympanic membrane|eardrum|TM)~(red|erythematous|bulging)]
  zh_normal: [鼓膜(正常|标志清)]
  en_normal: [(tympanic membranes|eardrums|TMs)~(normal|clear)]
middle_ear_fluid:
  name: {zh: 鼓室积液或鼓膜内陷, en: Middle-ear fluid}
  kind: sign
  zh: [鼓室积液, 中耳积液, 鼓膜~(内陷|液平|气泡|琥珀|橙|淡黄), (B|C)型(曲线|鼓室图), 光锥(消失|变形|缩短)]
  en: [middle ear effusion, (fluid|bubbles) behind~(eardrum|tympanic),
    (retracted|dull|amber)~(tympanic membrane|eardrum), (type B|flat) tympanogram]
eardrum_perforation:
  name: {zh: 鼓膜穿孔, en: Perforated eardrum}
  kind: sign
  zh: [(鼓膜|紧张部|耳膜)~(穿孔|破裂|裂孔)]
  en: [(tympanic membrane|eardrum|TM)~(perforation|perforated|ruptured),
    (perforated|perforation|ruptured)~(tympanic membrane|eardrum)]
  zh_normal: [鼓膜完整]
  en_normal: [(tympanic membrane|eardrum|TM)~intact]
attic_debris:
  name: {zh: 松弛部穿孔或上皮团块, en: Attic crust or keratin}
  kind: sign
  zh: [松弛部~(穿孔|内陷袋|痂|肉芽), 边缘性穿孔, (鼓室|鼓膜|鼓窦)~(豆渣|白色鳞片|骨质破坏), 盾板~(变钝|破坏)]
  en: [retraction pocket, attic (crust|perforation), keratin debris, (pearly|white) mass~(tympanic|eardrum|middle ear),
    scutum]
protruding_ear:
  name: {zh: 耳廓被推向前外, en: Ear pushed forward}
  kind: sign
  zh: [耳后沟消失, (耳廓|耳郭)~(前移|耸起|推向)]
  en: [(protruding|displaced|protrusion of) (ear|pinna|auricle), (ear|pinna|auricle)~(pushed|displaced)]
preauricular_pit:
  name: {zh: 耳前瘘口, en: Preauricular pit}
  kind: sign
  zh: [(耳前|耳轮脚|耳屏前)~(小孔|瘘口|小凹|红肿|流脓|小眼|肿痛)]
  en: [(pit|hole|opening)~front of ear, preauricular (swelling|abscess)]
  hpo: HP:0004467
conductive_hearing_loss:
  name: {zh: 传导性听力损失, en: Conductive hearing loss}
  kind: sign
  parents: [hearing_loss]
  zh: [传导性(耳|)聋, 传导性听力, (气骨|骨气)导差, (Rinne|林纳)(试验|)阴性, 骨导(大于|>)气导]
  en: [air bone gap, negative Rinne, bone conduction~(greater|better|longer) than air, conductive (loss|deafness)]
  hpo: HP:0000405
sensorineural_hearing_loss:
  name: {zh: 感音神经性听力损失, en: Sensorineural hearing loss}
  kind: sign
  parents: [hearing_loss]
  zh: [(感音神经|感音|神经)性(耳|)聋, 感音神经性听力]
  en: [sensorineural, SNHL]
  hpo: HP:0000407
stapes_fixation:
  name: {zh: 镫骨固定征象, en: Signs of stapes fixation}
  kind: sign
  zh: [(Carhart|卡哈)切迹, (Gelle|盖莱)试验阴性, (韦氏|威利斯)误听, Schwartze征, As型]
  en: [Carhart, Schwartze, paracusis, hear better~noisy]
positive_dix_hallpike:
  name: {zh: 位置试验阳性, en: Positive Dix-Hallpike test}
  kind: sign
  zh: [Dix~Hallpike, (变位|位置|滚转|翻滚)试验, (位置|变位)性眼震, Roll test]
  en: [Hallpike, positional nystagmus, supine roll test]
abnormal_head_impulse:
  name: {zh: 甩头试验阳性或前庭功能减退, en: Abnormal head impulse or caloric test}
  kind: sign
  zh: [(甩头|头脉冲)试验, (前庭|半规管)功能(减退|低下|减弱), 半规管轻瘫]
  en: [(positive|abnormal) head (impulse|thrust), (corrective|catch up) saccade, canal paresis]
midline_neck_cyst:
  name: {zh: 颈前正中囊性肿块, en: Midline neck cyst}
  kind: sign
  parents: [neck_mass]
  zh: [(颈前|颈部|颈)(正中|中线)~(肿块|肿物|包块|囊), 舌骨~(肿块|肿物|包块|囊性), (颏下)~(肿物|包块)]
  en: [midline~neck (mass|swelling|lump), midline (mass|swelling|lump)~neck, (mass|cyst|lump)~hyoid]
moves_with_tongue:
  name: {zh: 肿块随伸舌移动, en: Lump moves with the tongue}
  kind: sign
  parents: [neck_mass]
  zh: [随~伸舌, 伸舌~(移动|活动|上提|回缩)]
  en: [tongue protrusion, (move|rise|elevate)~(protrusion of|sticking out|protrude) tongue]
lateral_neck_cyst:
  name: {zh: 颈侧囊性肿块, en: Lateral neck cyst}
  kind: sign
  parents: [neck_mass]
  zh: [胸锁乳突肌~囊性, 胸锁乳突肌~瘘口, 胸锁乳突肌~肿物, 颈侧~囊性]
  en: [(anterior to|anterior border of)~sternocleidomastoid, lateral neck (mass|swelling)]
swollen_epiglottis:
  name: {zh: 会厌充血肿胀, en: Swollen epiglottis}
  kind: imaging
  zh: [会厌~(充血|肿胀|水肿|红肿|球形|球状), 拇指征]
  en: [epiglottis~(swollen|red|oedematous), (swollen|cherry red|enlarged) epiglottis, thumb sign, thumbprint sign]
  zh_normal: [会厌(无红肿|正常)]
  hpo: HP:6000289
inflamed_vocal_cords:
  name: {zh: 声带充血水肿, en: Inflamed vocal cords}
  kind: imaging
  test: laryngoscopy
  zh: [声带~(充血|水肿|肿胀)]
  en: [vocal (cord|fold)~(oedema|erythema|red|swollen)]
smooth_cord_lesion:
  name: {zh: 声带光滑隆起, en: Smooth lesion on a vocal cord}
  kind: imaging
  test: laryngoscopy
  zh: [声带~(息肉样|光滑新生物|半透明|带蒂|小结样|隆起|前中1/3), 声带~(新生物|肿物)~光滑, 声带~光滑新生物]
  en: [(smooth|pedunculated|polypoid)~vocal (cord|fold), nodules on~vocal]
laryngeal_tumour:
  name: {zh: 喉部不规则新生物, en: Irregular laryngeal growth}
  kind: imaging
  parents: [throat_mass]
  test: laryngoscopy
  zh: [(声带|声门|室带|会厌|喉)~(菜花|粗糙|溃疡状|不光滑), 声带~固定]
  en: [(exophytic|fungating|ulcerated|irregular)~(vocal cord|vocal fold|glottis|larynx), fixed vocal cord]
hypopharyngeal_tumour:
  name: {zh: 下咽新生物, en: Hypopharyngeal growth}
  kind: imaging
  parents: [throat_mass]
  test: laryngoscopy
  zh: [(梨状窝|下咽|环后|喉咽)~(新生物|肿物|占位|肿块)]
  en: [(mass|tumour|lesion)~(pyriform|piriform|hypopharynx|postcricoid)]
nasopharyngeal_mass:
  name: {zh: 鼻咽部新生物, en: Nasopharyngeal mass}
  kind: imaging
  zh: [(鼻咽|咽隐窝)~(新生物|肿物|占位|肿块|增厚|隆起|粗糙|菜花|变浅|消失|饱满)]
  en: [(mass|tumour)~(nasopharynx|Rosenmuller)]
  zh_normal: [鼻咽部光滑]
large_adenoids:
  name: {zh: 腺样体堵塞后鼻孔, en: Adenoids blocking the airway}
  kind: imaging
  zh: [腺样体~(增生|堵塞|阻塞|增大|占), 腺样体面容, A/N比值]
  en: [adenoid facies, adenoids~obstruct]
sinus_opacification:
  name: {zh: 鼻窦黏膜增厚或积液, en: Sinus opacification}
  kind: imaging
  test: sinus_ct
  zh: [(鼻窦|上颌窦|筛窦|额窦|蝶窦|窦腔)~(增厚|密度增高|积液|液平|软组织|炎症|混浊)]
  en: [(sinus|sinuses)~(opacification|mucosal thickening|air fluid),
    (opacified|opacification|mucosal thickening)~(sinus|sinuses)]
sinus_wall_destruction:
  name: {zh: 鼻窦肿块伴骨质破坏, en: Sinus mass eroding bone}
  kind: imaging
  test: sinus_ct
  zh: [(上颌窦|筛窦|鼻窦|窦壁|鼻腔)~(骨质破坏|占位|菜花)]
  en: [(sinus|maxillary)~(bone destruction|bony erosion), mass~maxillary sinus]
mastoid_opacification:
  name: {zh: 乳突气房混浊, en: Mastoid opacification}
  kind: imaging
  test: temporal_bone_ct
  zh: [乳突~(密度增高|混浊|积液|软组织|硬化型|板障型|气房模糊)]
  en: [mastoid air cells, opacification~mastoid]
throat_foreign_body_seen:
  name: {zh: 咽喉部见异物, en: Foreign body seen in the throat}
  kind: imaging
  zh: [(扁桃体|舌根|会厌谷|梨状窝)~(异物|鱼刺)]
  en: [(bone|foreign body)~(tonsil|vallecula|base of tongue)]
stridor:
  name: {zh: 喉鸣, en: Stridor}
  kind: sign
  zh: [喉喘鸣, 吸气性(喘鸣|喉鸣|呼吸困难), 喉阻塞, 吸气~(鸡鸣|尖锐|喉响)]
  en: [stridulous, high pitched~(breathing in|inspiration), noisy breathing,
    (harsh|squeaky|crowing) (noise|sound)~(breathing in|inhaling|breathes in)]
  hpo: HP:0010307
one_sided_foul_nasal_discharge:
  name: {zh: 单侧臭涕, en: Foul discharge from one nostril}
  parents: [runny_nose]
  zh: [(鼻涕|脓涕|涕)~(臭|异味), 臭(鼻|)涕, 鼻(腔|孔|子)~(臭味|恶臭|发臭)]
  en: [(foul|smelly|malodorous|offensive)~(nasal discharge|nostril|rhinorrhoea)]
nasal_crusts:
  name: {zh: 鼻腔宽大伴干痂, en: Roomy crusted nasal cavity}
  kind: sign
  zh: [鼻腔宽大, 鼻甲(萎缩|缩小), 鼻(腔|内)~(干痂|脓痂|痂皮)]
  en: [nasal crusting, crusts~(nose|nasal cavity), atrophic turbinate]
nasal_vestibule_swelling:
  name: {zh: 鼻前庭或鼻尖红肿, en: Red swollen nasal vestibule}
  kind: sign
  zh: [(鼻前庭|鼻尖|鼻翼)~(红肿|脓头|脓点|疖)]
  en: [(red|swollen|pimple|boil)~(tip of nose|nasal tip|inside nostril|nasal vestibule)]
alar_base_cyst:
  name: {zh: 鼻翼根部囊性隆起, en: Cystic swelling under the nostril}
  kind: sign
  parents: [nose_mass]
  zh: [(鼻前庭|鼻翼)~(隆起|囊性|膨隆), 鼻唇沟~隆起]
  en: [swelling~(alar base|nasolabial fold)]
calcified_sinus_contents:
  name: {zh: 窦腔内钙化或干酪样团块, en: Calcified or cheesy sinus contents}
  kind: imaging
  parents: [sinus_opacification]
  test: sinus_ct
  zh: [(窦腔|上颌窦|蝶窦|窦内)~(钙化|干酪|泥沙样)]
  en: [sinus~(calcification|hyperdense)]
sinus_dome:
  name: {zh: 窦腔内半圆形低密度影, en: Dome-shaped opacity in a sinus}
  kind: imaging
  test: sinus_ct
  zh: [(上颌窦|窦腔|窦底)~(半圆形|类圆形|半球形)]
  en: [dome shaped~sinus]
papillary_nasal_mass:
  name: {zh: 鼻腔乳头状新生物, en: Papillary nasal growth}
  kind: sign
  parents: [nose_mass]
  zh: [(鼻腔|鼻道)~(乳头状|分叶状|桑葚), 脑回征]
  en: [(papillary|warty|cerebriform)~(nasal|nose|meatus)]
canal_fungal_debris:
  name: {zh: 外耳道霉苔, en: Fungal debris in the ear canal}
  kind: sign
  zh: [耳道~(霉|菌丝|绒毛|粉末状|苔膜)]
  en: [canal~(hyphae|spores|wet newspaper|fluffy), (black|fluffy) (spores|debris)~(canal|ear)]
canal_granulation:
  name: {zh: 外耳道肉芽, en: Granulation in the ear canal}
  kind: sign
  zh: [耳道~肉芽]
  en: [granulation~canal, canal~granulation]
auricular_cyst_swelling:
  name: {zh: 耳廓局限性囊性隆起, en: Cystic swelling of the pinna}
  kind: sign
  parents: [ear_swelling]
  zh: [(耳廓|耳郭|耳甲腔|舟状窝|三角窝)~(隆起|囊性|鼓包|包块)]
  en: [(cystic|fluctuant) swelling~(pinna|auricle)]
noise_notch:
  name: {zh: 4000赫兹听力切迹, en: Audiogram notch at 4 kHz}
  kind: sign
  parents: [sensorineural_hearing_loss]
  zh: [(4000Hz|4kHz)~(切迹|下降|凹陷), V(形|型)(切迹|下降)]
  en: [notch~(4 kHz|4000 Hz), (4 kHz|4000 Hz)~(notch|dip)]
immobile_vocal_cord:
  name: {zh: 声带固定于旁正中位, en: Immobile vocal cord}
  kind: imaging
  test: laryngoscopy
  zh: [旁正中位, 声带~(不动|运动障碍|活动受限|活动差)]
  en: [paramedian position, vocal (cord|fold)~(immobile|not move)]
white_cord_patch:
  name: {zh: 声带白色斑片, en: White patch on a vocal cord}
  kind: imaging
  test: laryngoscopy
  zh: [声带~白色~(斑|物|隆起|伪膜)]
  en: [white (patch|plaque)~vocal (cord|fold)]
warty_laryngeal_growth:
  name: {zh: 喉部乳头状新生物, en: Warty laryngeal growth}
  kind: imaging
  parents: [throat_mass]
  test: laryngoscopy
  zh: [(声带|室带|声门|喉)~(乳头状|桑葚)]
  en: [(warty|wart like|papillomatous)~(vocal|larynx)]
epiglottic_cyst_seen:
  name: {zh: 会厌光滑囊性隆起, en: Smooth cystic swelling on the epiglottis}
  kind: imaging
  parents: [throat_mass]
  test: laryngoscopy
  zh: [会厌~(囊性|囊样|半球形|淡黄色|光滑新生物|光滑肿物)]
  en: [(cystic|smooth) (mass|swelling|lesion)~(epiglottis|vallecula)]
posterior_laryngitis:
  name: {zh: 杓区充血水肿, en: Red swollen arytenoids}
  kind: imaging
  test: laryngoscopy
  zh: [(杓区|杓间区|披裂|后连合|后联合)~(充血|水肿|增生|红斑)]
  en: [(arytenoid|interarytenoid|posterior commissure)~(erythema|oedema|hypertrophy)]
ulcerated_tonsil:
  name: {zh: 单侧扁桃体肿大或溃烂, en: One enlarged or ulcerated tonsil}
  kind: sign
  parents: [tonsil_enlargement]
  zh: [(扁桃体|舌根)~(菜花|新生物|溃烂|质硬), (单侧|一侧)扁桃体~(肿大|增大)]
  en: [(asymmetric|unilateral|ulcerated)~tonsil, mass~(tonsil|base of tongue)]
tonsillectomy:
  name: {zh: 扁桃体切除术后, en: Tonsillectomy}
  kind: history
  zh: [扁桃体(切除|摘除|术后|手术)]
  en: [adenotonsillectomy, tonsils~(removed|taken out)]
tonsil_bed_bleeding:
  name: {zh: 扁桃体窝出血, en: Bleeding from the tonsil bed}
  kind: sign
  parents: [bleeding]
  zh: [扁桃体窝~(出血|渗血|血块|凝血块)]
  en: [(clot|bleeding)~(tonsillar fossa|tonsil bed)]
