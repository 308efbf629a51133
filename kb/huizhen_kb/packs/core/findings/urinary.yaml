urinary_symptoms:
  name: {zh: 排尿异常, en: Urinary symptoms}
  zh: [小便(异常|不正常|有问题), 泌尿(系|道|系统)症状, 下尿路症状]
  en: [urinary (symptom|complaint|problem), (problem|trouble) with waterworks, LUTS, lower urinary tract symptoms,
    (change|problem|trouble)~(urination|waterworks), bladder (symptom|trouble|problem), urinary changes]
  zh_normal: [小便(正常|如常|无异常|可|无殊|自解|未见异常),
    (二便|大小便|两便)(正常|如常|无异常|可|无殊|基本正常|未见异常), 排尿(正常|通畅)]
  en_normal: [(urination|voiding|micturition) (is |)normal, normal (urination|voiding),
    (urinating|passing urine|peeing) normally]
bladder_irritation:
  name: {zh: 膀胱刺激症状, en: Irritative voiding symptoms}
  parents: [urinary_symptoms]
  zh: [(膀胱|尿路|尿道)刺激(征|症状|症)]
  en: [irritative (urinary|bladder) symptoms, storage symptoms]
urinary_frequency:
  name: {zh: 尿频, en: Urinary frequency}
  parents: [bladder_irritation]
  zh: [尿频, (小便|排尿|解尿|尿|撒尿|小解)(的|)次数(明显|)(多|增多|增加|频繁|变多|很多|比较多),
    (小便|排尿)(频繁|频数|频), 频繁(排尿|小便|起夜尿), (老|总|老是|总是|一直|经常)想(小便|尿尿|撒尿|解小便|排尿),
    尿意频繁, 一会(儿|)就(要|想)(尿|小便), (老|总|总是|老是|一直|频繁)(跑|上|想上)厕所~(尿|小便),
    (日间|白天)(排尿|小便)~(10|十)~次, 尿次(增多|增加), 尿意频]
  en: [urinary frequency, frequency of (urination|micturition),
    frequent (urination|voiding|micturition|urge to urinate),
    (urinate|urinating|pee|void|passing urine)~(frequently|more often|all time|every hour|very often),
    frequency and (urgency|dysuria), increased frequency~(urination|urine), pollakiuria,
    (urinate|pee|wee|void|pass urine|pass water)~(more frequently|a lot more|so often|too often|constantly|many times|little and often|every half hour|every 30 minutes),
    (keep|kept|always|constantly)~(running|going|needing|rushing) to (toilet|bathroom|loo),
    (frequent|more|constant) (trips|visits) to (toilet|bathroom|loo),
    (going|goes|go) to (toilet|bathroom|loo) (more often|more frequently|all time|every hour),
    (has|have|need) to go (all time|constantly|more often|every hour), only~few drops~(come|urine),
    (frequent|only) small (amounts|volumes) of urine, increased urinary frequency, urgency and frequency]
urinary_urgency:
  name: {zh: 尿急, en: Urinary urgency}
  parents: [bladder_irritation]
  zh: [尿急, 尿频急, 憋不住(尿|小便), (尿|小便)憋不住, 尿意(急迫|强烈), (小便|排尿)(急迫|急), 一有尿意就,
    尿(来了|)就憋不住, 有尿憋不住, 排尿急迫感]
  en: [urinary urgency, (urge|urgent need|strong need) to (urinate|pee|void|pass urine), rush to (toilet|bathroom),
    (sudden|desperate|constant|overwhelming|intense) (urge|need|desire) to (go|wee|pass water|urinate|pee),
    (cannot|can't|unable to) hold~(urine|pee|wee|bladder), (dash|run|hurry) to (toilet|bathroom|loo)~(urine|pee),
    frequency~urgency, urgency~(frequency|dysuria)]
  hpo: HP:0000012
dysuria:
  name: {zh: 尿痛, en: Dysuria}
  parents: [bladder_irritation]
  zh: [尿痛, 尿疼,
    (排尿|小便|尿尿|撒尿|解尿|解小便)(时|的时候|末|终末|后|)(有|感|会|很|有点|)(痛|疼|疼痛|刺痛|灼痛|涩痛|烧灼感|灼热|灼热感|火辣辣),
    尿道(口|)(灼痛|刺痛|灼热|烧灼感|疼痛|痛|涩痛), (排尿|小便)时~(疼痛|刺痛|灼痛), 淋沥涩痛, (排尿|尿尿|小便)(时|)哭闹,
    尿频(急|)痛, 尿(完|后|末)~(刺痛|疼), (小便|排尿)(时|)(不适|刺疼|有刺痛感), 尿道~(烧灼|刺痛)]
  en: [dysuria, painful (urination|micturition|voiding),
    (pain|burning|burn|stinging|sting|hurt|discomfort) (on|with|during|when|while|upon) (I |she |he |)(urination|urinating|urinate|pee|micturition|voiding|passing urine|pass urine),
    (burning|stinging) (sensation|feeling|pain)~(urination|urinating|pee|urinate), burning (urination|micturition),
    hurt to (pee|urinate), (burn|sting|hurt|painful|sore) to (urinate|pee|wee|void|pass urine|pass water),
    (burn|sting|pain|hurt|scalding|discomfort)~(when|on|while|whenever)~(urinate|pee|wee|void|pass urine|pass water),
    (urination|urinating|peeing|passing urine|voiding) (is|was|has been|became) (painful|uncomfortable),
    (urine|pee|wee) (burns|stings), razor blades~(urine|pee), (cry|cries|screams)~(when|while)~(pee|wee|urinate)]
  hpo: HP:0100518
nocturia:
  name: {zh: 夜尿增多, en: Nocturia}
  parents: [urinary_symptoms]
  zh: [夜尿(次数|量|)(明显|)(多|增多|增加|频繁|频), 夜尿(每晚|约|)(2|3|4|5|6|7|8)~次, 起夜,
    (夜间|晚上|夜里)(排尿|小便)(次数|)(多|增多|增加), 夜尿~(三|四|五|六|十|两|数)~次,
    (夜间|每晚|夜里|晚上)(排尿|小便|起来尿|要尿)~次, 夜尿次数~(3|4|5|6)]
  en: [nocturia, (wake|waking|get up|getting up|gets up)~night~(urinate|pee|void),
    (urinate|urinating|urination|pee) (at|during) night, (nighttime|nocturnal) (urination|voiding),
    (wake|woke|get up|up)~times~night to (urinate|pee|wee|void|pass urine|pass water),
    times (a |per |each |every |)night to (urinate|pee|wee|void|pass urine|pass water),
    (twice|once) (a |per |each |)night to (urinate|pee|wee|void|pass urine|pass water),
    (urinate|pee|wee|void|pass urine|pass water)~times~night,
    (wake|woke|get up)~to (urinate|pee|wee|void|pass urine|pass water), up~night~(toilet|bathroom|loo)]
  hpo: HP:0000017
voiding_difficulty:
  name: {zh: 排尿困难, en: Difficulty passing urine}
  parents: [urinary_symptoms]
  zh: [(排尿|小便|解尿|解小便|尿尿|撒尿)(困难|费力|不畅|不通畅|费劲|不利|不顺畅|吃力|障碍|欠畅|难解|费时), 排尿时间延长,
    用力(才能|)排尿, (尿|小便)(得|起来|)(很|比较|)(费劲|费力|不痛快), 排尿(欠通畅|不顺|淋漓不畅), 尿不畅]
  en: [(difficulty|trouble|problem) (with |in |)(urinating|urination|voiding|passing urine|peeing|micturition),
    strain to (urinate|void|pass urine), voiding (difficulty|dysfunction), obstructive (urinary|voiding) symptoms,
    (hard|difficult|struggle|push|strain|straining) to (urinate|pee|wee|void|pass urine|pass water),
    (difficulty|trouble|problem) (passing water|emptying bladder),
    (takes|taking) (longer|long time|ages) to (urinate|pee|wee|void|pass urine|pass water)]
urinary_hesitancy:
  name: {zh: 排尿等待, en: Hesitancy}
  parents: [voiding_difficulty]
  zh: [尿等待, 排尿(踌躇|迟缓|延迟|起始延缓), (小便|排尿)要等, 半天(才|)尿, 排尿(需|要|)等待, 尿踌躇]
  en: [hesitancy, (difficulty|trouble) (starting|initiating)~(urination|stream|urine|micturition),
    wait~(flow|stream|urine)~(start|begin|come),
    (slow|hard|difficult|takes while|takes time) to (start|get)~(urinating|stream|flow|peeing),
    (delay|difficulty|trouble)~(starting|beginning)~(flow|stream|urinate|pee)]
weak_stream:
  name: {zh: 尿线变细, en: Weak urinary stream}
  parents: [voiding_difficulty]
  zh: [尿(线|流)(明显|逐渐|)(变|较|)(细|弱|无力|缓慢|慢|分叉), 射程(变短|缩短|短), (排尿|小便)(无力|分叉|变细), 尿分叉,
    尿湿(鞋|裤脚), 尿(程|射程)(变|缩|)短, 尿(得|的)(很|)(细|慢|不远), 尿如细线]
  en: [(weak|poor|slow|thin|decreased|reduced|weakened|split) (urinary |urine |)stream,
    (weak|poor|slow) (urinary|urine) flow, stream~(weak|weaker), force of (urinary |)stream,
    (stream|urine flow|urinary flow)~(slow|slower|poor|thin|feeble|trickle|diminished|decreased|sprays),
    (just|only) trickle, (dribbling|feeble|diminished|weaker|slower|spraying) (urinary |urine |)stream, poor flow~urine]
terminal_dribbling:
  name: {zh: 尿后滴沥, en: Dribbling after voiding}
  parents: [voiding_difficulty]
  zh: [(尿后|尿末|终末|排尿|小便|尿)(滴沥|淋漓|淋沥|余沥), 滴沥(状|不尽), 点滴而出, (尿完|小便后|尿后)~(滴|沥)]
  en: [(terminal|post void|postvoid|post micturition|urinary) dribbling, dribbling~(urine|urination|voiding),
    dribble~(afterwards|at end|after finishing|after peeing), drips~after~(urinating|peeing)]
incomplete_bladder_emptying:
  name: {zh: 尿不尽, en: Incomplete bladder emptying}
  parents: [urinary_symptoms]
  zh: [尿不(尽|净|干净|完), (排尿|小便|尿意)(不尽|不净|未尽), 残尿感, 尿完~还想尿, 总觉得~没尿完]
  en: [incomplete (bladder emptying|emptying of bladder|voiding), bladder~not~empty,
    (cannot|can't) (fully |completely |)empty bladder, bladder~never~empty, bladder~(still|remains) full,
    (feeling|sensation|sense) of incomplete (emptying|voiding), (needs|need|has) to go again~(soon|straight|right),
    double voiding]
interrupted_stream:
  name: {zh: 排尿中断, en: Interrupted stream}
  parents: [voiding_difficulty]
  zh: [(排尿|尿流|尿线|小便)(时|过程中|)(突然|)中断, (改变|变换)体位~(继续|恢复)排尿, 排尿(断续|间断|时断时续),
    间断排尿]
  en: [(interrupted|intermittent) (urinary |urine |)stream, stream~(stops|interrupted), interruption of~stream,
    (flow|stream|urine)~(stops and starts|starts and stops|cuts off), stop start (stream|flow)]
urinary_retention:
  name: {zh: 尿潴留, en: Urinary retention}
  parents: [voiding_difficulty]
  zh: [(不能|无法|未能)(自行|自主|)(排尿|解小便|小便), 尿不出,
    (小便|尿|尿液)(不能自解|解不出|排不出|不能排出|不通|潴留|无法排出), (解|排|撒)不出(尿|小便), 尿闭, 小便(点滴|)不出,
    (小便|尿)(解|排|拉)不出来, 排尿不(出|能), 不能自(解|排)(小便|尿),
    (一滴|一点)(尿|小便)(都|也)(没有|解不出|尿不出|排不出|撒不出), (尿|小便)(憋着|憋得|胀得)~(出不来|解不出|下不来),
    尿不下来, (撒|解|排|尿|拉)不出(一滴|一点)(尿|小便)]
  en: [retention of urine, (unable|inability) to (urinate|void|pass urine|pee),
    (cannot|can't) (urinate|void|pass urine|pee), not been able to (urinate|void|pass urine),
    (not been able|not able|unable|could not|couldn't|cannot|can't|hasn't been able) (to |)pass (any |)(water|urine),
    (could not|couldn't|not able to|hasn't been able to) (urinate|pee|wee|void), (cannot|can't) wee,
    (haven't|hasn't|have not|has not|not) been able to (wee|pee|pass water),
    (bursting|desperate)~(can't|cannot|nothing) (go|come),
    (haven't|hasn't) (peed|weed|passed water)~(since yesterday|all day|since last night),
    (hasn't|haven't|has not|have not|not|can't|cannot) (pass|passed) (single |)drop]
  hpo: HP:0000016
distended_bladder:
  name: {zh: 膀胱充盈胀大, en: Distended bladder}
  kind: sign
  zh: [膀胱(区|)(明显|高度|过度)(充盈|膨隆|膨胀), 膀胱(区|)(膨隆|胀满), 耻骨上(区|)~(膨隆|浊音), 膀胱区叩(诊|)~浊音,
    膀胱底~脐]
  en: [(distended|palpable|overdistended) bladder, bladder~(distended|palpable), suprapubic dullness]
  zh_normal: [膀胱区(无|未见)(膨隆|隆起|充盈)]
raised_residual_urine:
  name: {zh: 残余尿增多, en: Raised residual urine}
  kind: imaging
  zh: [残余尿, 残尿量]
  en: [(post void|postvoid) residual, residual urine]
urinary_incontinence:
  name: {zh: 尿失禁, en: Urinary incontinence}
  parents: [urinary_symptoms]
  zh: [小便失禁, 漏尿, 溢尿, 尿裤子, (尿液|小便|尿)不(自主|由自主|受控制)(地|)(流出|溢出|漏出|排出),
    (小便|排尿)(不能|无法)(控制|自控), 控制不住(小便|尿), 尿(就|会|)漏出, 不自主(漏尿|排尿|流尿), 尿湿裤子]
  en: [incontinent of urine, incontinence of urine, (leak|leakage of|loss of) urine, (urine|urinary) (leak|leakage),
    (loss of|lost) bladder control, bladder incontinence, wet (herself|himself|myself),
    (urine|pee|wee)~(leaks|escapes|leaked out), (wet|wetting|wets) (pants|underwear|clothes),
    (involuntary|accidental)~(urine|urination), (cannot|can't|unable to) control~(bladder|urine)]
  hpo: HP:0000020
stress_leakage:
  name: {zh: 腹压增加时漏尿, en: Leakage on coughing or effort}
  parents: [urinary_incontinence]
  zh: [(咳嗽|喷嚏|大笑|跳绳|跑步|腹压增加|用力|提重物)~(漏尿|溢尿|尿失禁|尿裤子),
    (咳嗽|喷嚏|大笑|腹压增加)~(尿液|小便)~(流出|溢出|漏出), (压力|指压|诱发)试验阳性,
    (咳嗽|喷嚏|大笑|跳绳|跑跳)~尿~(漏|流出|溢出|出来), 用力后漏尿]
  en: [(leak|leakage|loss of urine|incontinence)~(cough|sneeze|laugh|jump|lifting),
    (cough|sneeze|laugh)~(leak|loses urine), positive (cough|bladder) stress test,
    (urine|wee|pee|wets)~(when|whenever)~(cough|sneeze|laugh|jump)]
urge_leakage:
  name: {zh: 急迫性尿失禁, en: Urge incontinence}
  parents: [urinary_incontinence, urinary_urgency]
  zh: [来不及(上|到|去)厕所, 急迫性漏尿, (听到|听见)(流|)水声~尿]
  en: [urgency incontinence, (cannot|can't|unable to) (reach|make it to|get to) (toilet|bathroom) in time,
    leak~before~(toilet|bathroom), (not|doesn't|didn't) (always |)make it to (toilet|bathroom|loo)]
overflow_leakage:
  name: {zh: 充溢性尿失禁, en: Overflow incontinence}
  parents: [urinary_incontinence]
  zh: [充盈性尿失禁, 假性尿失禁]
  en: [(constant|continuous) dribbling]
bedwetting:
  name: {zh: 尿床, en: Bedwetting}
  zh: [遗尿, (睡眠中|睡梦中|睡觉时)~(排尿|小便), 画地图]
  en: [(wet|wetting) bed, bed wetting, enuresis, wet (at night|sheets), never been dry at night]
oliguria:
  name: {zh: 少尿, en: Oliguria}
  parents: [urinary_symptoms]
  zh: [尿少, (尿量|小便量|小便|尿)(明显|较前|逐渐|较前明显|进行性|显著|稍|略|有所|)(减少|偏少|变少|少|很少|较少|下降),
    尿(不湿|布)~(干的|很干), (尿|小便)(也|都|比平时)(少|变少|很少),
    尿量(约|仅|不足|少于|只有)(100|150|200|250|300|350|400)(ml|毫升)]
  en: [oliguric,
    (decreased|reduced|low|poor|diminished|decreasing|little|less|minimal) (urine|urinary) (output|volume|production),
    (urine output|urination)~(decreased|reduced|dropped|fallen), (urinating|peeing) less,
    (fewer|less) wet (diapers|nappies), decreased urination, passing (little|less) urine,
    (barely|hardly|scarcely) (passed|passing|passes|any)~(urine|water|wee),
    (urinate|pee|wee|passing urine) (much |far |)less, (not|hasn't been) (urinating|peeing|weeing) (as |)much,
    (dry|drier) (nappy|nappies|diaper), only (one|two|1|2) wet (nappy|nappies|diaper), (scant|scanty) urine,
    (passed|passing) (almost no|hardly any|very little) urine]
  zh_normal: [尿量(正常|可|如常|无减少|尚可)]
  hpo: HP:0100520
anuria:
  name: {zh: 完全无尿, en: Anuria}
  parents: [oliguria]
  zh: [(出现|突然|持续|甚至|继而|转为|至|几乎|基本)无尿, 无尿(1|2|3|一|两|三|半)(天|日),
    (小时|天|日)(未|没有|没)(排尿|解小便|小便|尿)]
  en: [anuric, no urine output, not (passed urine|urinated)]
  hpo: HP:0100519
gross_haematuria:
  name: {zh: 肉眼血尿, en: Visible haematuria}
  parents: [haematuria]
  zh: [尿血, (小便|尿|尿液|尿中|尿里|排尿)(中|里|)(带血|有血|出血|带血丝),
    (小便|尿|尿液|尿色)(颜色|)(呈|为|是|)(发红|变红|红色|鲜红|淡红|暗红|粉红|血色), 洗肉水(样|色|一样),
    (红色|血性|鲜红色|淡红色)(尿|小便), (解|排)血尿, (尿|小便)(是|成了|像)(红的|血水|血),
    尿(色|液|)(偏|呈淡|呈鲜|呈暗)红, 尿色红]
  en: [(gross|visible|macroscopic|frank) haematuria, blood in (urine|pee),
    (bloody|red|pink|blood tinged|reddish|blood stained) urine, (peeing|urinating) blood,
    urine~(pink|bloody|reddish|blood stained),
    urine (is|was|turned|looks|looked|became|has been|appears) (bright |dark |)red,
    (pee|wee) (is|was|turned|looks|looked) (bright |)(red|pink), blood in (wee|water), blood~when~(urinate|pee|wee),
    (passed|passing) blood~urine, (cola|coke|smoky|rust) coloured urine]
painless_haematuria:
  name: {zh: 无痛性肉眼血尿, en: Painless visible haematuria}
  parents: [gross_haematuria]
  zh: [无痛(性|)(全程|间歇性|间断|间歇|)(肉眼|)血尿, 无痛(性|)~血尿]
  en: [painless~haematuria, painless~blood in urine]
total_haematuria:
  name: {zh: 全程血尿, en: Haematuria throughout the stream}
  parents: [gross_haematuria]
  zh: [全程(性|)肉眼血尿, 血尿~全程]
  en: [total haematuria, blood throughout~stream]
terminal_haematuria:
  name: {zh: 终末血尿, en: Terminal haematuria}
  parents: [gross_haematuria]
  zh: [终末(期|段|)肉眼血尿, (尿末|排尿末|尿后|排尿终末)~(滴血|带血|血尿)]
  en: [blood at end of~(urination|stream|micturition)]
urine_clots:
  name: {zh: 尿中血块, en: Clots in the urine}
  parents: [gross_haematuria]
  zh: [(血尿|尿中|尿内|尿液|小便)~(血块|血凝块|凝血块), (条状|条索状|蚯蚓状|蚓状)血块,
    (排出|尿出|解出)~(血块|血凝块)~尿, 膀胱(内|)~(血块|血凝块)]
  en: [(urine|haematuria)~clots, clots in urine, clot retention]
exertional_haematuria:
  name: {zh: 活动后血尿, en: Haematuria after exercise}
  parents: [haematuria]
  zh: [(活动|运动|跑步|劳累)后~血尿]
  en: [haematuria after (exercise|running|exertion)]
synpharyngitic_haematuria:
  name: {zh: 上感同时出现血尿, en: Haematuria during a respiratory infection}
  parents: [gross_haematuria]
  zh: [(感冒|上感|上呼吸道感染|扁桃体炎)(后|时)~血尿, 咽炎同步血尿]
  en: [synpharyngitic, haematuria~(during|with)~(respiratory infection|colds)]
foamy_urine:
  name: {zh: 泡沫尿, en: Foamy urine}
  zh: [(尿|小便|尿液|尿中)(中|里|内|)(有|见|带|起|多|有很多|有大量|出现|)泡沫, (尿|小便)~泡沫(多|增多),
    泡沫(样|状)(尿|小便), 尿(液|)泡沫(增多|多|较多), (尿|小便)(里|)(很多|好多|全是)(泡|沫), 泡沫~不(易|)消散]
  en: [(frothy|bubbly) urine, urine~(foamy|frothy|foam), (pee|wee)~(frothy|foamy|bubbly),
    (froth|foam|bubbles) in (urine|toilet)]
  hpo: HP:0031504
cloudy_urine:
  name: {zh: 尿液浑浊, en: Cloudy or offensive urine}
  zh: [(尿|小便|尿液|尿色)(很|较|)(浑浊|混浊|发浑), (尿|小便|尿液)(有|)(异味|臭味|恶臭|很臭), (米汤|淘米水)样尿,
    尿(味|骚味)(重|大), 脓性尿]
  en: [(cloudy|turbid|smelly|malodorous|foul smelling|offensive|strong smelling) urine, urine~(cloudy|turbid|smell),
    (pee|wee)~(cloudy|smelly|smells), (murky|milky) urine]
passed_stone:
  name: {zh: 尿中排石, en: Passing a stone}
  zh: [(排出|尿出)~(结石|砂石|沙石|小石), 排石史]
  en: [passed~(stone|gravel), gravel in urine]
bladder_filling_pain:
  name: {zh: 憋尿时疼痛, en: Pain as the bladder fills}
  zh: [(憋尿|膀胱充盈)(时|后)~(痛|疼), 排尿后~(缓解|减轻)]
  en: [pain~(bladder fills|full bladder|bladder filling),
    (relieved|better|improves) (by|after|with) (voiding|urination|urinating)]
renal_colic_pain:
  name: {zh: 肾绞痛, en: Renal colic}
  parents: [flank_pain, colicky_pain]
  zh: [输尿管绞痛, (腰部|腰腹部|腰背部|肾区)~绞痛, (左|右)(侧|)腰~绞痛]
  en: [ureteric colic, ureteral colic, colicky~(flank|loin) pain, loin to groin,
    (side|flank|loin)~(down|into|towards)~(groin|testicle|labia), (flank|loin|side)~pain~waves]
ureteric_tenderness:
  name: {zh: 输尿管走行区压痛, en: Tenderness along the ureter}
  kind: sign
  zh: [输尿管(走行|行程|行径|移行|行经|走形|)(区|点|处)(有|轻|轻度|深|)压痛, (肋脊|肋腰)点(有|)压痛]
  en: [tenderness along ureter]
hydronephrosis_on_imaging:
  name: {zh: 肾盂扩张积水, en: Dilated collecting system}
  kind: imaging
  zh: [(肾盂|肾盏|集合系统|肾窦)(轻度|中度|重度|明显|)(扩张|分离|积水|积液), 肾(轻度|中度|重度|轻中度)积水, 肾(脏|)积液,
    (输尿管|上尿路)(上段|中上段|)(扩张|)积水, (左|右|双)肾(盂|)(轻度|中度|重度|)(扩张|积液),
    肾盂(肾盏|及输尿管|输尿管)~扩张, 集合系统~分离]
  en: [(pelvicalyceal|collecting system|renal pelvis) (dilatation|dilation), dilated (renal pelvis|calyces),
    hydroureter, pyelectasis, (swollen|obstructed) kidney]
kidney_wasting:
  name: {zh: 肾脏缩小, en: Small kidneys}
  kind: imaging
  zh: [(肾|肾脏)(体积|)(明显|稍|略|)(缩小|变小|偏小), 肾(皮质|实质)(明显|)变薄, 固缩肾]
  en: [(small|shrunken|contracted) (echogenic |)kidneys, kidneys~(small|shrunken), cortical thinning]
  of: [kidney, wasting]
  hpo: HP:0000089
echogenic_kidneys:
  name: {zh: 肾实质回声增强, en: Echogenic kidneys}
  kind: imaging
  zh: [(双肾|肾脏|肾实质|肾皮质)~回声增强, 皮髓质(分界|界限)(不清|欠清|模糊), (双肾|肾实质)弥漫性(病变|损害|改变),
    慢性肾(病|损害|实质损害)(样|声像|改变)]
  en: [increased (renal|cortical) echogenicity, (loss of|poor) corticomedullary differentiation]
  hpo: HP:0004719
renal_scarring:
  name: {zh: 肾瘢痕及肾盏变形, en: Renal scarring}
  kind: imaging
  zh: [肾(外形|表面)凹凸不平, 肾(盂肾|)盏(变形|变钝|缩窄), 肾(脏|皮质|)瘢痕]
  en: [cortical scar, (blunted|clubbed) calyces, scarred kidney]
asymmetric_kidneys:
  name: {zh: 两肾大小不等, en: Kidneys of unequal size}
  kind: imaging
  zh: [(双|两)肾大小不(等|一|对称)]
  en: [asymmetric (kidneys|kidney size)]
multiple_renal_cysts:
  name: {zh: 双肾多发囊肿, en: Multiple cysts in both kidneys}
  kind: imaging
  parents: [kidney_cyst]
  zh: [双(侧|)肾(脏|)~(多发|多个|布满|无数|大小不等)~(囊|无回声|液性暗区)]
  en: [(multiple|numerous|innumerable) (bilateral |)(renal|kidney) cysts, bilateral renal cysts, cysts in both kidneys,
    kidneys~(multiple|numerous) cysts]
enhancing_renal_mass:
  name: {zh: 肾实性强化肿块, en: Solid enhancing renal mass}
  kind: imaging
  parents: [kidney_mass]
  zh: [肾~实(质|)性(占位|肿块|肿物|包块), 肾~不均匀强化, 肾静脉(内|)(癌栓|瘤栓),
    肾(上|中|下)(极|部)~(实性|软组织|混杂密度|低回声团|不均质), 肾~富血供]
  en: [(solid|enhancing|heterogeneous) (renal|kidney) mass, (solid|enhancing|heterogeneous) mass~kidney]
fatty_renal_mass:
  name: {zh: 含脂肪的肾肿块, en: Fat-containing renal mass}
  kind: imaging
  parents: [kidney_mass]
  zh: [肾~(高回声|强回声|稍高回声)(结节|占位|肿块), 肾~脂肪(密度|成分)]
  en: [fat containing renal (mass|lesion), hyperechoic renal (mass|lesion), (renal|kidney) mass~fat]
collecting_system_filling_defect:
  name: {zh: 肾盂或输尿管充盈缺损, en: Filling defect in the upper urinary tract}
  kind: imaging
  zh: [(肾盂|肾盏)(内|)~(充盈缺损|占位|软组织|肿物), 输尿管(口|开口)喷血]
  en: [filling defect~(renal pelvis|ureter), mass in renal pelvis]
moth_eaten_calyces:
  name: {zh: 肾盏虫蚀样破坏, en: Moth-eaten calyces}
  kind: imaging
  zh: [(肾盏|肾盂)~(虫蚀|虫蛀|破坏), 输尿管~(僵硬|僵直|串珠), 肾自截, 肾(内|实质)~空洞]
  en: [moth eaten calyx, putty kidney, beaded ureter]
contracted_bladder:
  name: {zh: 膀胱挛缩, en: Contracted bladder}
  kind: imaging
  zh: [挛缩膀胱, 膀胱容量(明显|)(缩小|减小|减少|小)]
  en: [thimble bladder, (reduced|small) bladder capacity]
nonfunctioning_kidney:
  name: {zh: 患肾不显影, en: Non-excreting kidney}
  kind: imaging
  zh: [肾(脏|)(未|不)显影, 肾显影(延迟|不良), 无功能肾]
  en: [non functioning kidney, delayed nephrogram]
staghorn_stone:
  name: {zh: 鹿角形结石, en: Staghorn stone}
  kind: imaging
  parents: [kidney_stone]
  zh: [(鹿角状|鹿角型|铸型|铸形)结石]
  en: [staghorn]
kidney_stone:
  name: {zh: 肾区结石影, en: Stone seen in the kidney}
  kind: imaging
  zh: [肾(区|内|盂|盏|下盏|上盏|窦)~(高密度影|致密影|强回声|强光点),
    (左|右|双)肾~(结节状|点状|斑点状|类圆形|多发)~(高密度|致密影), (左|右|双)肾~强回声~声影,
    肾(上|中|下)(盏|极|组盏)~结石]
  en: [(radiopaque|calcific) (density|shadow)~kidney, (calyceal|caliceal) (stone|calculus),
    (stone|calculus) in~(renal pelvis|lower pole|calyx)]
  of: [kidney, stone]
ureter_stone:
  name: {zh: 输尿管结石影, en: Stone seen in the ureter}
  kind: imaging
  zh: [输尿管~(高密度影|致密影|强回声|强光团), 输尿管(上段|中段|下段|末端|末段|壁内段|盆段|起始部)结石,
    输尿管(上|中|下|末)段~结石, 输尿管~(致密|高密度)(灶|结节), (膀胱入口|输尿管口|输尿管开口)处~(结石|强回声)]
  en: [(stone|calculus)~(ureter|ureterovesical junction|vesicoureteric junction|UVJ)]
  of: [ureter, stone]
bladder_stone:
  name: {zh: 膀胱内结石影, en: Stone seen in the bladder}
  kind: imaging
  zh: [膀胱(内|区|腔内)~(高密度影|致密影|强回声|强光团)]
  en: [(stone|calculus) (in|within) bladder]
  of: [bladder, stone]
bladder_mass:
  name: {zh: 膀胱占位, en: Bladder mass}
  kind: imaging
  zh: [膀胱~(菜花|乳头状|水草|珊瑚)(样|状|)~(肿物|新生物|肿块|肿瘤),
    膀胱(左侧壁|右侧壁|侧壁|后壁|前壁|三角区|顶壁)~(肿物|新生物|占位|肿块|低回声),
    膀胱(内|壁|腔内)~(实性|软组织|菜花|新生物|等回声|不规则肿块)]
  en: [(papillary|sessile|exophytic) (mass|tumour|lesion)~bladder, cystoscopy~(mass|tumour|growth),
    (growth|polyp|tumour) (in|inside) bladder]
  of: [bladder, mass]
bladder_trabeculation:
  name: {zh: 膀胱小梁形成, en: Trabeculated bladder}
  kind: imaging
  parents: [bladder_thickening]
  zh: [小梁小房, 膀胱(壁|)小梁, 膀胱憩室, (圣诞树|松塔|宝塔)(样|状|形)膀胱]
  en: [bladder (trabeculation|diverticulum), christmas tree bladder]
bladder_glomerulations:
  name: {zh: 膀胱黏膜点状出血或Hunner病变, en: Glomerulations or Hunner lesions}
  kind: imaging
  zh: [Hunner, 膀胱(黏|粘)膜~(点状|红斑样|点球状)出血]
  en: [glomerulation, Hunner (ulcer|lesion)]
detrusor_overactivity:
  name: {zh: 逼尿肌过度活动, en: Detrusor overactivity}
  kind: lab
  zh: [逼尿肌(不稳定|无抑制性收缩)]
  en: [involuntary detrusor contractions, detrusor instability]
detrusor_underactivity:
  name: {zh: 逼尿肌收缩无力, en: Detrusor underactivity}
  kind: lab
  zh: [逼尿肌(无力|无反射|收缩力减弱|收缩乏力)]
  en: [(atonic|acontractile|hypotonic) (bladder|detrusor), detrusor areflexia]
low_urine_flow_rate:
  name: {zh: 最大尿流率降低, en: Low urinary flow rate}
  kind: lab
  zh: [尿流率(明显|)(降低|下降|减低)]
  en: [(reduced|low) (peak|maximum) (urinary |)flow]
perinephric_haematoma:
  name: {zh: 肾周血肿或肾实质裂伤, en: Perinephric haematoma or renal tear}
  kind: imaging
  zh: [肾(周|周围|包膜下|被膜下)(血肿|积血), 肾(实质|皮质|包膜)~(不连续|连续性中断|裂口)]
  en: [(perirenal|renal subcapsular) haematoma]
perinephric_stranding:
  name: {zh: 肾周渗出, en: Perinephric stranding}
  kind: imaging
  zh: [肾周(脂肪|)(间隙|)(模糊|积液), 肾周筋膜增厚]
  en: [(perinephric|perirenal) fat stranding, striated nephrogram]
renal_collection:
  name: {zh: 肾内或肾周脓腔, en: Renal or perinephric collection}
  kind: imaging
  zh: [肾~(脓腔|液化区|环形强化)]
  en: [(perinephric|perirenal|renal) (fluid |)collection, rim enhancing~(kidney|renal)]
renal_wedge_defect:
  name: {zh: 肾楔形无灌注区, en: Wedge-shaped renal perfusion defect}
  kind: imaging
  zh: [肾~楔形, 肾动脉~充盈缺损]
  en: [wedge shaped~(kidney|renal), (kidney|renal)~wedge shaped, cortical rim sign]
nephrocalcinosis:
  name: {zh: 肾钙质沉着, en: Nephrocalcinosis}
  kind: imaging
  zh: [肾(髓质|)钙化, 肾钙(盐|质)沉积]
  en: [medullary calcification]
  hpo: HP:0000121
urine_extravasation:
  name: {zh: 尿外渗, en: Urinary extravasation}
  kind: imaging
  zh: [尿液外渗, (膀胱|尿道)造影~(外溢|外渗|外漏)]
  en: [extravasation of urine, (cystogram|urethrogram|cystography|urethrography)~extravasation, urinoma]
bladder_leak_test_positive:
  name: {zh: 膀胱注水试验阳性, en: Positive bladder leak test}
  kind: sign
  zh: [(测漏|注水)试验阳性, 导尿~(仅|只)~少量血, 膀胱壁~(不连续|连续性中断), 注入~(仅|只)(能|)(抽|引)出,
    出入量(差异|不符)]
  en: [bladder wall (defect|discontinuity)]
failed_catheterisation:
  name: {zh: 导尿管不能插入, en: Catheter will not pass}
  kind: sign
  zh: [(导尿管|尿管)~(不能插入|插入困难|受阻|无法插入|插不进), 导尿(失败|未成功)]
  en: [(unable|failed|inability) to (pass|insert)~catheter, (failed|difficult) catheterisation]
urethra_bleeding:
  name: {zh: 尿道口滴血, en: Blood at the urethral meatus}
  zh: [尿道(外|)口~(滴血|溢血|血迹|鲜血), 尿道(滴血|溢血)]
  en: [blood at (external |)(urethral |)meatus]
  of: [urethra, bleeding]
urethra_discharge:
  name: {zh: 尿道分泌物, en: Urethral discharge}
  zh: [尿道(外|)口~(分泌物|流出)]
  en: [penile discharge, discharge from (penis|tip of penis),
    (drip|discharge|fluid|stain)~(from|at)~(tip of penis|end of penis|meatus)]
  of: [urethra, discharge]
purulent_urethral_discharge:
  name: {zh: 尿道流脓, en: Purulent urethral discharge}
  parents: [urethra_discharge]
  zh: [尿道(口|外口|)(流脓|溢脓), 尿道~(脓性|黄色|黄绿色|黄白色)~分泌物, 尿道~脓液]
  en: [(purulent|yellow|green|thick|creamy)~(urethral|penile) discharge, pus from (penis|urethra)]
thin_urethral_discharge:
  name: {zh: 尿道稀薄分泌物, en: Thin urethral discharge}
  parents: [urethra_discharge]
  zh: [尿道~(稀薄|浆液性|黏液性|清亮|透明)~分泌物, 糊口]
  en: [(clear|watery|mucoid|scant|thin)~(urethral|penile) discharge]
straddle_injury:
  name: {zh: 骑跨伤, en: Straddle injury}
  kind: exposure
  parents: [perineum_injury]
  zh: [会阴(部|)~(撞在|撞到|硌), 骑跨(在|于)(钢|铁|栏|木|硬|自行|脚手|横|井), 骑跨伤, 骑跨~(受伤|会阴)]
  en: [straddle, fell astride, (fell|landed|slipped)~(crossbar|astride)]
urinary_tract_infection:
  name: {zh: 尿路感染, en: Urinary tract infection}
  kind: history
  zh: [泌尿(系|道|系统)感染, 尿感]
  en: [UTI, UTIs, (urine|urinary|water) infection]
  hpo: HP:0000010
recurrent_urinary_infection:
  name: {zh: 反复尿路感染, en: Recurrent urinary infection}
  kind: history
  parents: [urinary_tract_infection]
  zh: [(反复|多次|经常)~(尿路感染|泌尿系感染|尿感)]
  en: [(recurrent|frequent|repeated|multiple) (UTI|UTIs|urinary tract infections)]
urolithiasis:
  name: {zh: 泌尿系结石, en: Urinary stone disease}
  kind: history
  zh: [(尿路|泌尿道|泌尿系统)结石, 尿石症, 尿结石, 体外(冲击波|)碎石, 碎石(术|治疗), 输尿管镜(取石|碎石)]
  en: [urolithiasis, urinary (tract |)(stones|calculi), (history of|previous|prior) (kidney|renal) stones]
peritoneal_dialysis:
  name: {zh: 持续不卧床腹膜透析, en: Continuous ambulatory peritoneal dialysis}
  kind: history
  parents: [dialysis]
  zh: [(规律|维持性|长期|居家)(腹透|腹膜透析), 腹透管]
  en: [CAPD, on peritoneal dialysis, Tenckhoff]
cloudy_dialysate:
  name: {zh: 腹透液浑浊, en: Cloudy dialysis effluent}
  kind: sign
  parents: [peritoneal_dialysis]
  zh: [(腹透液|透出液|透析液|腹膜透析液)~(浑浊|混浊|白细胞)]
  en: [cloudy~(dialysate|effluent|dialysis fluid), (dialysate|effluent)~(cloudy|turbid)]
nephrotoxin_exposure:
  name: {zh: 肾毒性药物或造影剂接触, en: Nephrotoxic drug or contrast exposure}
  kind: exposure
  zh: [肾毒性(药物|药), 庆大霉素, 阿米卡星, 氨基糖苷, 万古霉素, 顺铂, 马兜铃, 关木通, 龙胆泻肝丸, 鱼胆, 造影剂后]
  en: [nephrotoxic, gentamicin, aminoglycoside, vancomycin, cisplatin, amphotericin, (received|after)~contrast]
uraemic_fetor:
  name: {zh: 口有氨味, en: Uraemic fetor}
  kind: sign
  zh: [(口|呼气|呼吸)~(氨味|尿味|尿臭|氨臭), 尿素霜, (尿毒症|肾病)面容]
  en: [uraemic (breath|frost), (ammonia|urine like)~breath]
urine_afb_positive:
  name: {zh: 尿抗酸杆菌阳性, en: Acid-fast bacilli in urine}
  kind: lab
  zh: [尿~(抗酸杆菌|结核杆菌|结核分枝杆菌)]
  en: [urine~(acid fast|AFB|mycobacterium)]
urine_cytology_positive:
  name: {zh: 尿脱落细胞学阳性, en: Malignant cells in urine}
  kind: lab
  zh: [尿~(癌细胞|肿瘤细胞|异型细胞), 尿路上皮癌细胞]
  en: [urine cytology~(positive|malignant|atypical)]
mesangial_iga_deposits:
  name: {zh: 系膜区IgA沉积, en: Mesangial IgA deposits}
  kind: imaging
  zh: [IgA~系膜区, 系膜区~IgA, IgA(为主的|)沉积]
  en: [IgA (deposit|deposition), mesangial (deposit|deposition|proliferation)]
  test: renal_biopsy
glomerular_crescents:
  name: {zh: 肾小球新月体形成, en: Glomerular crescents}
  kind: imaging
  zh: [新月体, IgG~线(条|)(样|状)沉积]
  en: [crescent formation, (cellular|epithelial) crescents, linear~(IgG|immunofluorescence)]
  test: renal_biopsy
subepithelial_spikes:
  name: {zh: 基底膜增厚伴钉突, en: Basement membrane spikes}
  kind: imaging
  zh: [钉突, 上皮下~(免疫复合物|电子致密物)]
  en: [spike and dome, subepithelial (immune complex |)deposits]
  test: renal_biopsy
subepithelial_humps:
  name: {zh: 驼峰状沉积物, en: Subepithelial humps}
  kind: imaging
  zh: [驼峰(状|样), 毛细血管内增生]
  en: [lumpy bumpy, endocapillary proliferation]
  test: renal_biopsy
foot_process_effacement:
  name: {zh: 足突广泛融合, en: Foot process effacement}
  kind: imaging
  zh: [足突~(融合|消失)]
  en: [effacement of~(foot processes|podocyte), podocyte effacement]
  test: renal_biopsy
nodular_glomerulosclerosis:
  name: {zh: 结节性肾小球硬化, en: Nodular glomerulosclerosis}
  kind: imaging
  zh: [K-W结节, KW结节]
  en: [Kimmelstiel Wilson]
  test: renal_biopsy
full_house_deposits:
  name: {zh: 免疫荧光满堂亮, en: Full-house glomerular deposits}
  kind: imaging
  zh: [满堂亮, 白金耳]
  en: [full house, wire loop]
  test: renal_biopsy
split_basement_membrane:
  name: {zh: 肾小球基底膜分层, en: Split glomerular basement membrane}
  kind: imaging
  zh: [基底膜~(分层|撕裂|厚薄不均|篮网)]
  en: [basket weave, (splitting|lamellation) of~basement membrane]
  test: renal_biopsy
haematuria: {name: {zh: 血尿, en: Haematuria}, hpo: "HP:0000790"}
nephritis:
  name: {zh: 肾炎, en: Nephritis}
  kind: history
  parents: [kidney_disease]
  zh: [肾小球肾炎]
  en: [glomerulonephritis]
  hpo: HP:0000123
continuous_vaginal_urine_leak:
  name: {zh: 阴道持续漏尿, en: Continuous leakage of urine from the vagina}
  parents: [urinary_incontinence]
  zh: [阴道~(漏尿|流尿|尿液流出), 尿液~(自|从|经)阴道, (亚甲蓝|美蓝)试验阳性]
  en: [urine~(from|through) vagina, (constantly|continuously) wet~urine]
ureteric_reflux_seen:
  name: {zh: 造影剂反流入输尿管, en: Contrast refluxing into the ureter}
  kind: imaging
  zh: [造影剂~(反|返)流~(输尿管|肾盂)]
  en: [reflux~into~ureter]
compressed_left_renal_vein:
  name: {zh: 左肾静脉受压, en: Compressed left renal vein}
  kind: imaging
  zh: [左肾静脉~(受压|扩张|变窄), 肠系膜上动脉~夹角~(变小|减小)]
  en: [left renal vein~(compression|compressed)]
renal_vein_clot:
  name: {zh: 肾静脉充盈缺损, en: Clot in the renal vein}
  kind: imaging
  zh: [肾静脉~(充盈缺损|无血流)]
  en: [(filling defect|thrombus)~renal vein]
dialysis_fistula_silent:
  name: {zh: 内瘘震颤减弱或消失, en: Lost thrill in a dialysis fistula}
  kind: sign
  parents: [dialysis]
  zh: [内瘘~(震颤|杂音)~(减弱|消失), 内瘘~(流量不足|不通|无震颤), 透析~血流量(不足|差|下降)]
  en: [(absent|lost|weak) thrill~fistula, fistula~(no thrill|stopped buzzing)]
kidney_graft:
  name: {zh: 肾移植术后, en: Kidney transplant recipient}
  kind: history
  parents: [transplant]
  zh: [移植肾]
  en: [(kidney|renal) (transplant|allograft)]
graft_tenderness:
  name: {zh: 移植肾区胀痛, en: Painful or swollen kidney graft}
  kind: sign
  parents: [kidney_graft]
  zh: [移植肾(区|)~(压痛|肿大|胀痛|疼痛|变硬)]
  en: [(tender|pain|tenderness)~(graft|allograft)]
urethral_stone_seen:
  name: {zh: 尿道内结石影, en: Stone seen or felt in the urethra}
  kind: imaging
  zh: [尿道~(强回声|高密度影|致密影|硬物)]
  en: [(stone|calculus)~(in|within) urethra]
follicular_bladder_mucosa:
  name: {zh: 膀胱黏膜滤泡样改变, en: Follicular bladder mucosa}
  kind: imaging
  zh: [(膀胱|三角区)~(滤泡|绒毛样|鹅卵石)]
  en: [cobblestone~trigone]
meatal_red_nodule:
  name: {zh: 尿道口红色肿物, en: Red nodule at the urethral opening}
  kind: sign
  zh: [尿道(外|)口~(肿物|赘生物|新生物|肉芽|息肉样)]
  en: [(red|fleshy)~(nodule|growth|lump)~(meatus|urethral opening)]
urachal_lesion:
  name: {zh: 脐与膀胱之间的囊性或管状结构, en: Cyst or tract between navel and bladder}
  kind: imaging
  zh: [脐~膀胱(顶|)~(囊性|管状|条索|低回声), 膀胱(顶部|前上方)~(囊性|管状), 脐(部|)(漏尿|流尿)]
  en: [urine~from (umbilicus|navel)]
pelvic_operation:
  name: {zh: 近期盆腔手术, en: Recent pelvic operation}
  kind: exposure
  parents: [recent_surgery]
  zh: [(盆腔|妇科|宫颈癌根治|直肠癌根治|子宫切除)(手|)术后~(天|周)]
  en: [(days|weeks|week) after~(hysterectomy|pelvic surgery)]
