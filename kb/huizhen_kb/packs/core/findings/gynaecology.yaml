menstrual_disturbance:
  name: {zh: 月经异常, en: Menstrual disturbance}
  zh: [月经(改变|不正常|有问题|变化), (例假|大姨妈)不正常]
  en: [menstrual (abnormality|problem|change|disorder), abnormal (periods|menses|menstruation)]
  zh_normal: [月经正常]
  en_normal: [normal (periods|menses)]
irregular_periods:
  name: {zh: 月经不规律, en: Irregular periods}
  parents: [menstrual_disturbance]
  zh: [(月经|例假|大姨妈|月经周期|经期)(一直|)(不规律|不规则|紊乱|不调|失调|不准|欠规律|欠规则|很乱),
    周期(长短不一|不定), 月经(频发|提前|周期缩短), 月经(周期|)~(紊乱|不规律),
    (月经|例假)(很|不太|也|有点)(乱|不准|不规律)]
  en: [irregular (menses|menstruation|menstrual cycle|cycle|menstrual period|menstrual bleeding),
    (periods|menses|cycles)~irregular, menstrual irregularity,
    (periods|cycles|menses)~(erratic|unpredictable|all over place), (skips|skipping) periods,
    (erratic|unpredictable) (periods|cycles)]
  zh_normal: [(平素|既往|)月经(周期|)(规律|规则)]
  en_normal: [(periods|cycles|menses) (are|were|have been) regular, regular (periods|menses|menstrual cycles)]
  hpo: HP:0000858
heavy_periods:
  name: {zh: 月经过多, en: Heavy periods}
  parents: [menstrual_disturbance]
  zh: [(月经量|经量|月经|例假量|经血量|例假|大姨妈量)(明显|较前|逐渐|较前明显|特别|很|比较|)(增多|过多|多|增加|大|偏多|较多|变多),
    (月经|经血|经期)~(血块|凝血块), 经量~(增多|增加|倍), 月经~量(多|大|增多)]
  en: [menorrhagia, heavy (menses|menstrual bleeding|menstruation|menstrual period|menstrual flow),
    (periods|menses)~(heavy|heavier), heavier (periods|menses), hypermenorrhoea, menometrorrhagia,
    (flooding|floods)~period, period~(flooding|clots),
    (changes|changing)~(pad|tampon)~(every hour|hourly|every two hours|every 2 hours),
    menstrual (bleeding|flow|loss)~(heavy|heavier|increased), (excessive|profuse) menstrual]
prolonged_periods:
  name: {zh: 经期延长, en: Prolonged periods}
  parents: [menstrual_disturbance]
  zh: [(经期|月经期|行经时间|月经时间)(明显|较前|)(延长|长|过长), (月经|例假|经血|大姨妈)~(淋漓|不干净|不净|不止|不走),
    经期~(延长|10天|10余天|十多天)]
  en: [(prolonged|longer) (periods|menses|menstrual bleeding|menstruation), periods last longer,
    (periods|menses)~(longer|prolonged), (periods|menses|bleeding) last~(8|9|10|ten|12|14) days]
scanty_periods:
  name: {zh: 月经量少, en: Scanty periods}
  parents: [menstrual_disturbance]
  zh: [(月经量|经量|例假量|月经)(明显|较前|逐渐|很|越来越|)(减少|过少|少|变少|偏少), 经量~减少]
  en: [hypomenorrhoea, (light|lighter|scant) (periods|menses), periods~lighter]
infrequent_periods:
  name: {zh: 月经稀发, en: Infrequent periods}
  parents: [irregular_periods]
  zh: [月经(稀少|周期延长|后期), (几|两|三|2|3)个月(才|)来一次, 周期(延长至|)(40|45|50|60)~天,
    月经~(两三|2-3|3-4|2-6)个月]
  en: [oligomenorrhoea, infrequent (menses|menstruation), (periods|menses) every (2|3|4|two|three)~months,
    (only|just)~periods (a |per |each |)year,
    periods~(further apart|far apart|further and further|few and far|infrequent|less frequent), months between periods,
    (goes|go) months without~period]
amenorrhoea:
  name: {zh: 闭经, en: Amenorrhoea}
  parents: [menstrual_disturbance]
  zh: [(半年|一年|数月|几个月)(没|未|不)(来|)(月经|例假), (从未|一直未|尚未)(来|有)(过|)月经, 无月经来潮,
    月经未(恢复|复潮), 停经(半|1|2|3|一|两|三)年, 停经(5|6|7|8|10|11|五|六|七|八|十)个(多|)月,
    月经(一直|从|尚|至今)(未|没)来(潮|过), (尚未|无|未见)(月经|)初潮]
  en: [(absent|absence of|cessation of) (periods|menses|menstruation),
    (never had|no) (period|menses|menstrual period) (for|in|since), not (menstruated|had period) (for|in|since),
    periods (have |)stopped, (has not|hasn't) had~period (for|in)~(months|year),
    not (yet |)(started|begun) (menstruating|periods), never menstruated, periods~ceased]
  hpo: HP:0000141
missed_period:
  name: {zh: 停经, en: Missed period}
  zh: [(月经|例假|大姨妈)(已经|已|)(推迟|延迟|延后|推后|过期|没来|未来|未潮|未至|还没来|没有来|迟迟不来|逾期|未来潮),
    (没|没有|未)来(月经|例假|大姨妈), 停经史, (月经|例假|大姨妈)~(推迟|晚了|超了)~(天|周)]
  en: [(missed|late|overdue|delayed) (last |)(period|menses|menstrual period), period (is |)~(late|overdue),
    (last menstrual period|LMP|last period)~(6|7|8|9|10|six|seven|eight|nine|ten) weeks ago,
    (last menstrual period|LMP|last period)~(2|two) months ago,
    (5|6|7|8|9|10|11|12|five|six|seven|eight|nine|ten) weeks (of |)amenorrhoea,
    (missed|skipped) (one|two|2|last two) periods, period (has not|hasn't|did not|didn't) (come|arrived|arrive),
    (weeks|days) late for period]
dysmenorrhoea:
  name: {zh: 痛经, en: Painful periods}
  zh: [(经期|月经期|行经|经行|来月经|来例假|来大姨妈|月经来潮|经前)(时|的时候|期间|第一天|)~(腹痛|腹部疼痛|肚子疼|肚子痛|腹坠痛|腹胀痛),
    生理痛, (每次|每逢|一)来(月经|例假|大姨妈)~(疼|痛), (大姨妈|例假|月经)第(一|1)天~(疼|痛), 姨妈(痛|疼),
    经期(下腹|小腹|腰腹)~痛]
  en: [dysmenorrhoea, painful (menses|menstruation), (menstrual|period) (cramp|pain),
    (pain|cramp) (during|with) (periods|menses|menstruation),
    (periods|menses|menstruation)~(painful|agonising|crampy|excruciating),
    (pain|cramp|ache)~(first day|start|onset) of (period|menses|menstruation),
    (pain|cramp)~(around|with each|with every|before and during) (period|menses)]
progressive_dysmenorrhoea:
  name: {zh: 进行性加重的痛经, en: Worsening secondary dysmenorrhoea}
  parents: [dysmenorrhoea]
  zh: [(继发性|进行性|渐进性)~痛经, (痛经|经期腹痛)~(进行性|渐进性|逐渐|逐年|越来越), 痛经~加重]
  en: [(secondary|worsening|progressive) dysmenorrhoea, increasingly painful (periods|menses),
    periods~(become|became|becoming|getting)~painful, period pain~(worse|worsening)]
onset_near_menarche:
  name: {zh: 初潮后不久起病, en: Began soon after menarche}
  kind: qualifier
  zh: [(自|从)初潮, 初潮(后|以来|起)]
  en: [since (menarche|first period)]
premenstrual_pattern:
  name: {zh: 经前出现经后消失, en: Comes before periods and settles after}
  kind: qualifier
  zh: [(经前|月经前|月经来潮前|例假前)(1周|一周|1-2周|几天|数天|数日),
    (经后|月经后|月经来潮后|月经过后|月经干净后)~(消失|缓解|减轻), (与|和|随)月经(周期|)(有关|相关|变化),
    周期性(乳房|乳腺|下腹)]
  en: [premenstrual, (week|days) before (period|menses|menstruation), (cyclical|cyclic) (breast|pelvic|mastalgia),
    (resolve|improve)~(onset of|after) (menses|period), (varies|fluctuates) with (menstrual |)cycle]
midcycle_onset:
  name: {zh: 月经中后期起病, en: Onset in mid or late cycle}
  kind: qualifier
  zh: [月经(中期|后半期|周期第), 黄体期, 排卵期]
  en: [midcycle, mid cycle, luteal phase]
onset_after_intercourse:
  name: {zh: 性交后起病, en: Onset after intercourse}
  kind: exposure
  zh: [(同房|性交|性生活|房事)(后|时|中)(突发|突然|突感)]
  en: [(began|started|onset) (during|after) (sexual |)(intercourse|sex)]
vagina_bleeding:
  name: {zh: 阴道流血, en: Vaginal bleeding}
  zh: [阴道(有|少量|少许|间断|反复|持续|点滴|见|有少量)(流血|出血|血性分泌物), (下面|下身|下体)(有|少量|)(流血|出血),
    子宫出血, 白带(带血|有血|中带血|夹血), (褐色|咖啡色)(白带|分泌物), (血性|粉红色|粉色)白带,
    阴道~(血性分泌物|流血|血迹|积血), (内裤|护垫|底裤)上~血]
  en: [(per vaginal|PV|uterine) bleeding, bleeding (from|per) (vagina|vaginum), vaginal spotting,
    (bloody|brown|blood stained|blood tinged) vaginal discharge, blood in vaginal vault,
    (blood|bleeding|clots)~(from|through|per) vagina, (blood|spotting)~(underwear|knickers|panties),
    bleeding (down below|vaginally), (brown|brownish|pink) discharge~(vagina|pregnant),
    (is|was|been|started|began) spotting, (cramping|cramps|bleeding) (and|or|with) spotting, spotting~(pregnant|period),
    (brown|dark|pink) spotting (on|in) (underwear|pants|pad), intermittent spotting, vaginal spotting,
    (some|light|has|had|with|noticed|brown) spotting, spotting between]
  of: [vagina, bleeding]
irregular_vaginal_bleeding:
  name: {zh: 不规则阴道流血, en: Irregular vaginal bleeding}
  parents: [vagina_bleeding]
  zh: [不规则(少量|)(阴道|)(流血|出血), 阴道(少量|)(不规则|不规律|异常|淋漓)(少量|)(流血|出血), 异常阴道(流血|出血),
    (经间期|非经期|月经间期|排卵期)~(出血|流血), (流血|出血)淋漓不(尽|净|断), 阴道(流血|出血)~(淋漓|时多时少|不规则),
    月经(干净|结束)后~(又|再次)~(出血|流血)]
  en: [(irregular|abnormal|unscheduled) vaginal bleeding, intermenstrual (bleeding|spotting),
    (bleeding|spotting) between (periods|menses|cycles), metrorrhagia, (bleed|spot)~between~(periods|cycles),
    breakthrough bleeding]
heavy_vaginal_bleeding:
  name: {zh: 阴道大量流血, en: Heavy vaginal bleeding}
  parents: [vagina_bleeding]
  zh: [阴道(大量|多量|大)(出血|流血), 大量阴道(流血|出血), 阴道(流血|出血)(量|)(多|增多|不止|较多),
    (多于|超过|大于)(平时|平素|)月经量, 阴道~大量(流血|出血), 阴道(流血|出血)~(500|600|700|800|1000|1200|1500)(ml|毫升),
    (下面|下身|下体)~(哗哗|大出血|血流不止|止不住|好多血|大血块|往外涌), 血崩,
    (一|半|1|每)(个|)小时~(湿透|浸透|换)~卫生巾, 血顺着(大|)腿~流]
  en: [(heavy|profuse|massive|brisk) vaginal bleeding, soak~pads, (bleeding heavily|large clots)~vagina,
    vaginal bleeding~(clots|heavy), blood (is |)(running|pouring|streaming|gushing) down legs,
    clots~(size of|big as) (fist|orange|lemon|tennis ball), pad every (half |)hour,
    (gushing|pouring)~(down below|vagina)]
postcoital_bleeding:
  name: {zh: 接触性出血, en: Postcoital or contact bleeding}
  parents: [vagina_bleeding]
  zh: [(同房|性交|性生活|房事|接触)(后|时|性)~(出血|流血|见血), 宫颈~(触血|触之易出血|易出血), 触血, 触之(易|即)出血,
    同房(出血|见红)]
  en: [(postcoital|post coital|contact) (bleeding|spotting),
    (bleeding|spotting|bleed) (after|during|following) (sexual |)(intercourse|sex), friable cervix, cervix~friable,
    cervical friability, (blood|bleed|spot)~after~(sex|intercourse)]
postmenopausal_bleeding:
  name: {zh: 绝经后阴道流血, en: Postmenopausal bleeding}
  parents: [vagina_bleeding, postmenopausal]
  zh: [绝经~(阴道流血|阴道出血|出血|流血|见红), 绝经~阴道~(流血|出血), 绝经~(再次|又)来(月经|例假)]
  en: [postmenopausal~(bleeding|spotting), bleeding~after menopause,
    (bleeding|spotting)~years after~(last period|periods stopped)]
  hpo: HP:0033840
postmenopausal:
  name: {zh: 已绝经, en: Postmenopausal}
  kind: history
  zh: [绝经, 绝经(后|期), 闭经(10|15|20|十|二十)~年]
  en: [post menopausal, menopause (at|was|occurred), (went through|reached|since|after|underwent) menopause,
    (last period|last menstrual period|periods stopped|periods ended)~years ago, menopause~years ago]
  incidental: true
vagina_discharge:
  name: {zh: 白带异常, en: Vaginal discharge}
  zh: [白带(量|)(明显|)(增多|多|异常|过多|较多|很多|比较多|变多), 带下(量多|增多), (下面|下身)~分泌物, 白带~(增多|量多)]
  en: [leucorrhoea, leukorrhoea, discharge (down below|from down there)]
  of: [vagina, discharge]
  zh_normal: [白带(正常|无异常)]
curdy_discharge:
  name: {zh: 豆渣样白带, en: Curd-like discharge}
  parents: [vagina_discharge]
  zh: [豆(腐|)渣, 凝乳(状|样|块), (白带|分泌物)~白色(稠厚|块状), 阴道~白色(膜状物|块状物), 白带~(块状|渣)]
  en: [cottage cheese, (curd like|curdy|clumpy|cheesy)~discharge, thick~white~discharge,
    discharge~(thick and white|lumpy|curd|clumpy), white~(lumpy|clumpy) discharge]
frothy_discharge:
  name: {zh: 泡沫状白带, en: Frothy discharge}
  parents: [vagina_discharge]
  zh: [泡沫(状|样)~(白带|分泌物), (白带|分泌物)~泡沫, 黄绿色~白带, 白带~黄绿]
  en: [frothy~discharge, discharge~frothy, (yellow green|greenish|green)~vaginal discharge]
thin_grey_discharge:
  name: {zh: 灰白稀薄白带, en: Thin grey discharge}
  parents: [vagina_discharge]
  zh: [(白带|分泌物)~(灰白|均匀一致|均质), (灰白色|均质|匀质)~(白带|分泌物)]
  en: [(grey|greyish|gray|grayish|off white|homogeneous)~discharge]
fishy_odour:
  name: {zh: 白带鱼腥味, en: Fishy vaginal odour}
  parents: [malodorous_vaginal_discharge]
  zh: [鱼腥(味|臭|样), 白带~腥]
  en: [fishy, fish like (odour|smell), smell (of|like) (rotten |)fish]
malodorous_vaginal_discharge:
  name: {zh: 白带异味, en: Offensive vaginal discharge}
  parents: [vagina_discharge]
  zh: [(白带|阴道分泌物|阴道排液)~(异味|臭|有味), (恶臭|腥臭)~白带, (下面|私处|外阴)(有|)异味]
  en: [(foul smelling|malodorous|smelly|offensive|foul)~vaginal discharge, vaginal (odour|malodour)]
purulent_vaginal_discharge:
  name: {zh: 脓性白带, en: Purulent vaginal or cervical discharge}
  parents: [vagina_discharge]
  zh: [(白带|阴道分泌物)~(脓性|脓样|发黄|色黄|黄色), (黄色|脓血性|黏液脓性)白带, (阴道|宫颈|宫口)~脓性分泌物,
    白带(黄|偏黄)]
  en: [(purulent|mucopurulent|yellow|yellowish) (vaginal|cervical|endocervical) discharge,
    (purulent|mucopurulent) discharge~(cervix|cervical os), yellow~smelly discharge,
    vaginal discharge~(yellow|pus|purulent)]
watery_vaginal_discharge:
  name: {zh: 阴道排液, en: Watery vaginal discharge}
  parents: [vagina_discharge]
  zh: [白带~(水样|米泔), (水样|米泔样|米汤样|血水样|淘米水样)(白带|排液), 阴道~(水样|米泔样|米汤样)分泌物]
  en: [(serosanguinous|watery)~vaginal discharge]
dyspareunia:
  name: {zh: 性交痛, en: Dyspareunia}
  zh: [(性交|同房|性生活|房事)(时|的时候|深部|)(会|有|)(疼痛|痛|疼|不适|困难|腹痛)]
  en: [(pain|discomfort) (during|with|on) (sexual |)(intercourse|sex|penetration), painful (sexual |)(intercourse|sex),
    (intercourse|sex) is painful, (sex|intercourse|penetration)~(hurts|painful|uncomfortable),
    (hurts|sore|ache)~(during|after|to have) (sex|intercourse), deep pain~(sex|intercourse)]
  hpo: HP:0030016
infertility:
  name: {zh: 不孕不育, en: Infertility}
  zh: [不孕, 不育, 未避孕~未(孕|怀孕), (婚后|结婚|备孕)~(未孕|未育|没怀), 怀不上, 未避孕未(再|)孕,
    (一直|至今|多年)(未|没)(孕|怀孕|怀上), 要不上孩子]
  en: [infertile, subfertility, (unable|inability|failure|failed|trying) to (conceive|get pregnant|become pregnant),
    (difficulty|trouble) (conceiving|getting pregnant), not been able to conceive, trying (for|to have) (baby|child),
    (tried|trying|attempting)~(conceive|pregnancy|pregnant)~(months|years|year),
    (failed|not managed) to (get|fall) pregnant, fertility (problem|evaluation)]
  hpo: HP:0000789
hot_flushes:
  name: {zh: 潮热出汗, en: Hot flushes}
  zh: [烘热, 轰热, 阵发性潮热, 潮热(多汗|汗出), 一阵(一|)阵(发热|燥热), 潮热(、|伴|)(出汗|心烦|烦躁),
    (一阵阵|阵发性)(发热|脸红|面部潮红)~(出汗|汗)]
  en: [hot flash, vasomotor symptoms,
    (waves|surges|rushes|sensations|sensation|feeling) of (intense |)(heat|warmth)~(face|chest|neck|upper body),
    suddenly (feels|feeling|goes) hot~(sweat|flush)]
vaginal_bulge:
  name: {zh: 阴道脱出物, en: Vaginal bulge}
  parents: [vagina_mass]
  zh: [(阴道|外阴|阴道口|下体|下面)~(脱出|掉出|膨出), (宫颈|宫体)~(脱出|处女膜缘), (阴道|外阴)(肿物|块物|肿块)脱出]
  en: [(bulge|bulging|protrusion|protruding|something coming)~(vagina|introitus), vaginal (pressure|fullness|heaviness),
    cervix~introitus, (lump|bulge|ball|something)~(coming down|falling out|dropping), sitting on ball,
    (dragging|heaviness)~(vagina|down below), POP-Q]
cervical_motion_tenderness:
  name: {zh: 宫颈举痛, en: Cervical motion tenderness}
  kind: sign
  zh: [宫颈~(举痛|抬举痛), (举摆|摇摆)痛]
  en: [cervical (excitation|tenderness), chandelier sign]
  hpo: HP:6000107
posterior_fornix_fullness:
  name: {zh: 后穹隆饱满触痛, en: "Full, tender posterior fornix"}
  kind: sign
  zh: [后穹(隆|窿)~(饱满|膨隆)]
  en: [(fullness|bulging)~(posterior fornix|cul de sac)]
culdocentesis_blood:
  name: {zh: 后穹隆穿刺抽出不凝血, en: Blood on culdocentesis}
  kind: sign
  zh: [后穹(隆|窿)穿刺~(不凝|暗红|血)]
  en: [culdocentesis~blood]
pelvic_free_fluid:
  name: {zh: 盆腔积液, en: Free fluid in the pelvis}
  kind: imaging
  zh: [(盆腔|子宫直肠陷凹|直肠子宫陷凹|子宫直肠窝|陶氏腔|后穹隆)~(积液|液性暗区|积血|游离液)]
  en: [fluid in (pelvis|pouch of Douglas|cul de sac|posterior cul de sac|rectouterine pouch), pelvic free fluid]
uterosacral_nodules:
  name: {zh: 后穹隆触痛结节, en: Tender uterosacral nodules}
  kind: sign
  zh: [(后穹隆|后穹窿|骶韧带|子宫后壁|直肠子宫陷凹|子宫直肠陷凹)~结节, (盆腔|陷凹|穹隆|穹窿)~触痛(性|)结节]
  en: [(uterosacral|rectovaginal|posterior fornix|cul de sac)~(nodularity|nodule|tenderness),
    (nodularity|nodule)~(uterosacral|rectovaginal|posterior fornix|cul de sac)]
fixed_uterus:
  name: {zh: 子宫后倾固定, en: Fixed retroverted uterus}
  kind: sign
  zh: [子宫~(固定|活动差|活动受限|活动欠佳|活动度差)]
  en: [(fixed|immobile)~uterus, uterus~(fixed|immobile)]
uterus_enlargement:
  name: {zh: 子宫增大, en: Enlarged uterus}
  kind: sign
  zh: [(子宫|宫体)~如孕~(周|月|天), (子宫|宫体)(稍|略|饱满稍)大,
    (如|似|约|如同|相当于)(孕|妊娠)(2|3|4|5|两|三|四|五)(+|)(月|个月),
    (如|似|相当于)(孕|妊娠)(6|7|8|9|10|11|12|13|14|15|16|18|20)(+|)周, (子宫|宫体)(前|后|平)位~增大, (子宫|宫体)饱满]
  en: [bulky uterus, uterus~week size]
  of: [uterus, enlargement]
  zh_normal: [(子宫|宫体)(正常大|大小正常|常大), 子宫(前|后|平)位~正常大]
  en_normal: [normal size uterus, uterus~normal (in |)size]
  hpo: HP:0100878
irregular_uterus:
  name: {zh: 子宫不规则增大, en: Irregularly enlarged uterus}
  kind: sign
  parents: [uterus_enlargement]
  zh: [(子宫|宫体)~(不规则增大|凹凸不平|表面不平|形态不规则|结节状突起|形态失常)]
  en: [(irregular|irregularly|lumpy|nodular|asymmetrically|lobulated)~uterus, uterus~(irregular|irregularly)]
globular_uterus:
  name: {zh: 子宫均匀球形增大, en: Globular uterus}
  kind: sign
  parents: [uterus_enlargement]
  zh: [(子宫|宫体)~(均匀|均匀性|球形|球状|弥漫性)增大, 子宫呈球(形|状)]
  en: [(globular|boggy|uniformly enlarged|diffusely enlarged|symmetrically enlarged)~uterus, uterus~(globular|boggy)]
soft_uterus:
  name: {zh: 子宫变软, en: Soft uterus of early pregnancy}
  kind: sign
  zh: [(子宫|宫体)~(稍大|增大|略大)~软, 黑加征, (宫颈|阴道)~(紫蓝色|着色)]
  en: [Hegar sign, Chadwick sign, bluish cervix]
myometrial_nodule:
  name: {zh: 子宫肌层低回声结节, en: Myometrial nodule}
  kind: imaging
  parents: [uterus_mass]
  zh: [(肌壁间|肌层|浆膜下|黏膜下|子宫前壁|子宫后壁)~低回声, (漩涡|旋涡)状(结构|回声),
    (子宫|宫体|宫底|肌壁)~低回声(结节|团|包块|区), (前|后)壁~低回声(结节|团)~子宫]
  en: [(hypoechoic|intramural|subserosal|submucosal)~(uterine|myometrial) mass, hypoechoic mass~(uterus|myometrium),
    whorled]
heterogeneous_myometrium:
  name: {zh: 子宫肌层回声不均, en: Heterogeneous myometrium}
  kind: imaging
  zh: [肌(层|壁)~(回声不均|回声欠均|不均质|栅栏), 子宫(前|后)壁(明显|)增厚, 结合带(增宽|增厚)]
  en: [myometrial (cysts|thickening), junctional zone~(thickened|thickening), thickened (myometrium|junctional zone)]
intracavitary_polypoid_lesion:
  name: {zh: 宫腔内高回声结节, en: Polypoid lesion in the uterine cavity}
  kind: imaging
  parents: [uterus_mass]
  zh: [(宫腔|宫内|内膜)~(高回声|稍强回声|中高回声|息肉样|赘生物),
    宫腔(内|)(可|)(见|探及)~(高回声|强回声|偏高回声|等回声), 宫腔(内|)(异常回声|占位)]
  en: [(echogenic|hyperechoic|polypoid|pedunculated)~(endometrial|intracavitary) (lesion|mass), feeding vessel]
irregular_endometrium:
  name: {zh: 子宫内膜不均质增厚, en: "Irregular, thick endometrium"}
  kind: imaging
  parents: [endometrium_thickening]
  zh: [内膜~(不均|不规则), 内膜与肌层(分界|界限)不清, (刮出|诊刮)~(烂肉|糟脆|鱼肉|豆渣样组织), 内膜~血流(信号|)丰富]
  en: [heterogeneous endometrium, myometrial invasion]
thin_interrupted_endometrium:
  name: {zh: 内膜菲薄或连续性中断, en: Thin or interrupted endometrium}
  kind: imaging
  zh: [内膜(线|)(菲薄|薄|不连续|连续性中断|中断), 宫腔~粘连带]
  en: [thin endometrium, intrauterine (bands|synechiae seen)]
polycystic_ovaries:
  name: {zh: 卵巢多囊样改变, en: Polycystic ovarian morphology}
  kind: imaging
  zh: [多囊(样|状)(改变|卵巢|表现), 卵巢~(多囊|12个), 项链征]
  en: [polycystic (appearing |)ovaries, multiple (small |peripheral |)follicles, string of pearls]
complex_adnexal_mass:
  name: {zh: 附件区囊实性包块, en: Complex adnexal mass}
  kind: imaging
  parents: [adnexa_mass]
  zh: [(附件|卵巢|盆腔)~(囊实性|囊实混合|实性肿块|实性包块|实性肿物), 囊(壁|内)~乳头(状|样)]
  en: [(complex|solid|irregular|multiloculated|fixed)~(adnexal|ovarian) mass, papillary (projections|excrescences),
    thick septations]
mixed_adnexal_mass:
  name: {zh: 附件区混合回声包块, en: Mixed-echo adnexal mass}
  kind: imaging
  parents: [adnexa_mass]
  zh: [(附件|宫旁|卵巢旁)~(混合回声|混合性|不均质|不均回声)]
  en: [heterogeneous adnexal mass]
adnexa_cyst:
  name: {zh: 附件区囊性包块, en: Adnexal cyst}
  kind: imaging
  zh: [(附件|卵巢|子宫左侧|子宫右侧|盆腔)~(囊性|无回声),
    (左|右|双)(侧|)(附件区|卵巢)(可|内|)(见|探及|触及|扪及)~(无回声|囊性|液性)]
  en: [(simple|anechoic|unilocular|thin walled)~(ovarian|adnexal) (cyst|mass)]
  of: [adnexa, cyst]
dermoid_features:
  name: {zh: 含脂肪或牙齿的附件肿块, en: Fat or teeth in an adnexal mass}
  kind: imaging
  parents: [adnexa_mass]
  zh: [面团征, 脂液分层, (附件|卵巢|盆腔|囊内)~(牙齿|毛发|脂肪密度|骨骼|强回声团)]
  en: [(ovarian|adnexal|pelvic)~(teeth|tooth|calcifications|fat fluid level), Rokitansky, dermoid plug]
ground_glass_cyst:
  name: {zh: 囊内密集细点状回声, en: Ground-glass ovarian cyst}
  kind: imaging
  parents: [adnexa_cyst]
  zh: [(囊内|囊肿|内见|内充满)~(细小光点|密集光点|点状回声|细密光点|絮状光点), 巧克力(样|色)液]
  en: [low level (internal |)echoes, ground glass~(cyst|echogenicity), powder burn]
ovarian_flow_reduced:
  name: {zh: 卵巢血流减少或蒂部漩涡征, en: Reduced ovarian blood flow}
  kind: imaging
  zh: [(卵巢|附件|蒂部)~(漩涡征|血流消失|血流减少|无血流|未见血流)]
  en: [(absent|decreased|reduced|no)~flow~(ovary|ovarian), (absent|decreased|reduced) ovarian~flow,
    twisted (vascular |)pedicle]
ovarian_enlargement:
  name: {zh: 卵巢增大, en: Enlarged ovary}
  kind: imaging
  zh: [卵巢(体积|)(明显|)(增大|肿大)]
  en: [ovarian enlargement, (enlarged|oedematous) (left |right |)(ovary|ovaries)]
  hpo: HP:0100879
hydrosalpinx:
  name: {zh: 输卵管积水, en: Dilated fallopian tube}
  kind: imaging
  parents: [adnexa_thickening]
  zh: [输卵管(积液|增粗|积脓|阻塞|不通|堵塞), 腊肠(样|状|形)~(附件|无回声|囊性), 附件区~条索]
  en: [hydrosalpinx, pyosalpinx, tubal (occlusion|blockage)]
cervix_mass:
  name: {zh: 宫颈肿物, en: Cervical mass}
  kind: sign
  zh: [宫颈~(赘生物|肿物|占位|新生物)]
  en: [(mass|lesion|growth) (on|of|at) cervix, cervical lesion, cervix~(mass|growth|tumour)]
  of: [cervix, mass]
  zh_normal: [宫颈(光滑|光)]
cervical_cauliflower_lesion:
  name: {zh: 宫颈菜花状肿物, en: Fungating cervical lesion}
  kind: sign
  parents: [cervix_mass]
  zh: [宫颈~(菜花|火山口|桶状|溃疡型)]
  en: [(exophytic|fungating|ulcerated|irregular|cauliflower)~(cervix|cervical mass|cervical lesion),
    barrel shaped cervix]
cervical_polypoid_lesion:
  name: {zh: 宫颈口息肉样赘生物, en: Polypoid growth at the cervical os}
  kind: sign
  parents: [cervix_mass]
  zh: [宫(颈|颈口|口)~(息肉样|舌状|舌形|带蒂)]
  en: [(polypoid|pedunculated)~(cervical os|cervix), protruding (from|through) (cervical |)os]
parametrial_thickening:
  name: {zh: 宫旁增厚, en: Parametrial thickening}
  kind: sign
  zh: [(宫旁|主韧带)~(增厚|浸润|变硬|缩短), 冰冻骨盆]
  en: [parametrial (invasion|induration|involvement), frozen pelvis]
strawberry_cervix:
  name: {zh: 草莓样宫颈, en: Strawberry cervix}
  kind: sign
  parents: [cervix_redness]
  zh: [草莓(状|)宫颈, 宫颈~草莓]
  en: [punctate haemorrhages~cervix, cervix~(punctate|petechiae), colpitis macularis]
vaginal_inflammation:
  name: {zh: 阴道黏膜充血, en: Inflamed vaginal mucosa}
  kind: sign
  zh: [阴道(壁|黏膜|粘膜)~(充血|红肿|潮红|出血点)]
  en: [(vaginal|vulvovaginal) (erythema|inflammation), (erythematous|inflamed) (vagina|vaginal mucosa)]
vaginal_atrophy_sign:
  name: {zh: 阴道黏膜萎缩, en: "Thin, pale vaginal mucosa"}
  kind: sign
  zh: [阴道~(萎缩|菲薄|皱襞消失|老年性改变), 外阴~(老年型|萎缩)]
  en: [(pale|thin|atrophic)~vaginal (mucosa|epithelium|walls), loss of (vaginal |)rugae]
vulvar_white_patch:
  name: {zh: 外阴色素减退斑, en: White vulval plaques}
  kind: sign
  zh: [(外阴|阴唇)~(变白|发白|色素减退|色素脱失|白色斑块), 小阴唇(萎缩|消失)]
  en: [(white|ivory|porcelain)~(vulva|vulvar|labia), (cigarette paper|parchment like), figure of eight]
bartholin_swelling:
  name: {zh: 大阴唇后下方肿块, en: Swelling of the posterior labium}
  kind: sign
  parents: [vulva_mass]
  zh: [(大阴唇|阴唇)(后|下|中下|后下)~(肿块|包块|肿物|肿胀|囊性), 前庭大腺~(肿大|红肿|开口)]
  en: [(mass|swelling|lump)~(posterior|lower|inferior)~(labia|labium|introitus|vestibule),
    (4|5|7|8) o'clock~(introitus|vestibule)]
clue_cells:
  name: {zh: 线索细胞阳性, en: Clue cells}
  kind: lab
  zh: [线索细胞, (胺|氨)(臭味|)试验阳性, 唾液酸酶阳性, BV阳性]
  en: [positive (whiff|amine) test, (whiff|amine) test~positive, Gardnerella]
  test: vaginal_swab
vaginal_yeast:
  name: {zh: 白带见假丝酵母菌, en: Yeast on the vaginal smear}
  kind: lab
  zh: [(白带|分泌物)~(霉菌|假丝酵母菌|念珠菌|芽生孢子|假菌丝)]
  en: [(wet mount|vaginal smear|vaginal swab)~(pseudohyphae|yeast|candida)]
  test: vaginal_swab
trichomonads_seen:
  name: {zh: 白带见滴虫, en: Trichomonads seen}
  kind: lab
  zh: [滴虫, 阴道毛滴虫]
  en: [trichomonad, (motile|flagellated)~(protozoa|organisms)]
  test: vaginal_swab
high_vaginal_ph:
  name: {zh: 阴道pH升高, en: Raised vaginal pH}
  kind: lab
  zh: [(阴道|白带|分泌物)~pH~(>4.5|升高|5.0|5.5|6.0)]
  en: [vaginal pH~(5|5.0|5.5|6|6.0|elevated|above 4.5)]
  test: vaginal_swab
abnormal_cervical_cytology:
  name: {zh: 宫颈细胞学异常, en: Abnormal cervical cytology}
  kind: lab
  zh: [TCT~(异常|病变), ASC-US, ASCUS, ASC-H, LSIL, HSIL, (非|不)典型鳞状(上皮|)细胞, 巴氏(III|IV|V)级,
    宫颈(筛查|刮片)异常, 挖空细胞]
  en: [abnormal (pap|cervical) (smear|test), atypical squamous cells, koilocyte, dyskaryosis]
  test: cervical_screening
intrauterine_device:
  name: {zh: 宫内节育器, en: Intrauterine device}
  kind: history
  zh: [节育(器|环), (上|带|放|戴)环, 避孕环, 曼月乐]
  en: [IUD, IUCD, intrauterine (contraceptive device|system), Mirena, (copper|hormonal|contraceptive) coil,
    coil (fitted|inserted)]
  incidental: true
uterine_instrumentation:
  name: {zh: 人工流产或宫腔操作史, en: Abortion or uterine instrumentation}
  kind: history
  zh: [人流, 人工流产, 药流, 药物流产, 刮宫, 清宫, 宫腔(操作|手术), 引产, (人工流产|药物流产|自然流产|流产|引产)(术|)后,
    吸宫]
  en: [dilation and curettage, dilatation and curettage, uterine curettage,
    (surgical|elective|induced|medical) (abortion|termination), termination of pregnancy, D and C]
  incidental: true
previous_caesarean:
  name: {zh: 剖宫产或子宫手术史, en: Caesarean or uterine scar}
  kind: history
  zh: [剖(宫|腹)产, (瘢痕|疤痕)子宫, 肌瘤(剔除|剥除|挖除), 年前孕(34|35|36|37|38|39|40|41)周(行|)剖宫产]
  en: [caesarean, cesarean, C section, myomectomy, uterine scar]
  incidental: true
tubal_surgery:
  name: {zh: 输卵管手术史, en: Tubal surgery}
  kind: history
  zh: [输卵管(结扎|切除|吻合|手术|整形), 绝育术]
  en: [tubal (ligation|surgery), salpingectomy, salpingostomy]
  incidental: true
hysterectomy:
  name: {zh: 子宫切除术后, en: Hysterectomy}
  kind: history
  zh: [(全|次全|)子宫(全|)切除, 子宫全切]
  incidental: true
  en: [womb removed]
assisted_reproduction:
  name: {zh: 促排卵或辅助生殖, en: Fertility treatment}
  kind: exposure
  zh: [促排卵, 促排, 试管婴儿, 体外受精, 胚胎移植, 取卵, 辅助生殖]
  en: [IVF, in vitro fertilisation, ovulation induction, ovarian stimulation, (egg|oocyte) retrieval, embryo transfer,
    clomiphene]
multiparity:
  name: {zh: 多次分娩, en: Several births}
  kind: history
  zh: [多产, 经产妇, (顺产|分娩|生育|足月产)(3|4|5|三|四|五)(次|胎|个)]
  en: [multiparous, multipara, grand multiparity, (three|four|five|3|4|5|multiple) vaginal (deliveries|births),
    para (3|4|5)]
  incidental: true
nulliparity:
  name: {zh: 未生育, en: Never given birth}
  kind: history
  zh: [未产妇, 初产妇, 初孕妇, G1P0, G0P0, 孕1产0, 孕0产0]
  en: [nulliparous, nulligravid, nulligravida, primigravida, primigravid, gravida 1 para 0, first pregnancy]
  incidental: true
unopposed_oestrogen:
  name: {zh: 长期单一雌激素刺激, en: Unopposed oestrogen exposure}
  kind: history
  zh: [三苯氧胺, 绝经(延迟|晚)]
  en: [unopposed oestrogen, late menopause]
pelvic_inflammatory_disease:
  name: {zh: 盆腔炎, en: Pelvic inflammatory disease}
  kind: history
  zh: [盆腔炎性疾病, 附件炎, 输卵管炎]
  en: [PID, salpingitis, pelvic infection]
bulging_hymen:
  name: {zh: 处女膜膨出呈紫蓝色, en: Bulging bluish hymen}
  kind: sign
  zh: [处女膜~(膨隆|膨出|紫蓝|无孔|无开口), 阴道(及宫腔|宫腔)积血]
  en: [(bulging|bluish)~(hymen|membrane at introitus), haematocolpos]
cyclical_scar_lump:
  name: {zh: 切口肿块随月经胀痛, en: Scar lump that hurts with periods}
  kind: sign
  zh: [(切口|瘢痕|疤痕|腹壁)~(经期|月经)~(痛|增大), (经期|月经期)~(切口|瘢痕|疤痕),
    (切口|瘢痕|疤痕)(处|旁|下方|下)~(结节|硬结)]
  en: [(lump|nodule)~(caesarean|cesarean) scar]
caesarean_niche:
  name: {zh: 子宫下段切口处液性暗区, en: Niche in a caesarean scar}
  kind: imaging
  zh: [(子宫|前壁)下段~(切口|瘢痕)~(无回声|液性暗区|缺损)]
  en: [(niche|defect)~(caesarean|cesarean) scar]
divided_uterine_cavity:
  name: {zh: 宫腔被分隔为两部分, en: Divided uterine cavity}
  kind: imaging
  zh: [宫腔~(分隔|纵隔), 内膜~(Y形|猫眼|两团)]
  en: [(two|duplicated) (uterine|endometrial) cavities]
sudden_loss_of_resistance:
  name: {zh: 宫腔操作时有无底感, en: Instrument passing beyond the uterus}
  kind: exposure
  parents: [uterine_instrumentation]
  zh: [无底感, (探针|吸管|器械)~(超过|落空), (吸出|夹出)~(脂肪|网膜|肠管)]
  en: [(sound|curette|dilator)~(beyond|without resistance)]
rapid_uterine_growth:
  name: {zh: 子宫肿块迅速增大, en: Rapidly growing uterine mass}
  kind: sign
  parents: [uterus_enlargement]
  zh: [(子宫|肌瘤)~(迅速|快速|短期内)~(增大|长大)]
  en: [rapidly (growing|enlarging)~(uterus|fibroid|uterine)]
hyperplastic_endometrium_histology:
  name: {zh: 内膜病理示增生, en: Hyperplasia on endometrial sampling}
  kind: imaging
  zh: [(单纯|复杂)(性|型)增生, 内膜~(不典型|非典型)增生]
  en: [endometrial~crowded glands]
webbed_neck_habitus:
  name: {zh: 颈蹼及盾状胸, en: Webbed neck and broad chest}
  kind: sign
  zh: [颈蹼, 蹼颈, 后发际(线|)低, 盾(状|形)胸, 乳(头间|)距(宽|增宽)]
  en: [webbed neck, (shield|shield shaped) chest, widely spaced nipples, low (posterior |)hairline]
monosomy_x_karyotype:
  name: {zh: 核型45X, en: Monosomy X}
  kind: lab
  en: [45XO, streak (ovaries|gonads)]
  zh: [条索状(卵巢|性腺)]
absent_puberty:
  name: {zh: 第二性征不发育, en: Absent or delayed puberty}
  zh: [第二性征(未发育|发育差|发育不良|缺如), 乳房(未|不)发育, 青春期延迟, 幼稚(型|)(子宫|外阴)]
  en: [delayed puberty, (no|absent|minimal) breast development]
vulva_discomfort:
  name: {zh: 外阴不适, en: Vulval discomfort}
  zh: [下面(不舒服|火辣辣)]
  en: [(sore|raw|irritated)~down (below|there)]
  of: [vulva, discomfort]
vulva_itch:
  name: {zh: 外阴瘙痒, en: Vulval itch}
  zh: [下面(很|特别|有点|)(痒|瘙痒), 阴痒]
  en: [(itch|itchy)~down (below|there), pruritus vulvae]
  of: [vulva, itch]
endometrium_thickening:
  name: {zh: 子宫内膜增厚, en: Thickened endometrium}
  zh: [内膜(厚|厚约|厚度|厚度约)(1.5|1.6|1.7|1.8|1.9|2.0|2.1|2.2|2.5)cm,
    内膜(厚|厚约|厚度|厚度约)(15|16|17|18|19|20|21|22|25)mm]
  en: [(thick|thickened) (uterine|womb) lining]
  kind: imaging
  of: [endometrium, thickening]
