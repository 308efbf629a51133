# Mood and anxiety
low_mood:
  name: {zh: 情绪低落, en: Low mood}
  zh: [(心情|情绪|心境|情感)(低落|不好|差|压抑|抑郁|郁闷|消沉|低沉), 闷闷不乐, 郁郁寡欢, 高兴不起来, 开心不起来, 不开心,
    愁眉(苦脸|不展), 忧郁, 悲伤, 度日如年, 心(里|情)~(难受|难过|堵得慌|沉重), 情绪(不高|消极|沮丧), 沮丧, 唉声叹气,
    快乐不起来, 很丧]
  en: [depressed mood, (feel|feels|felt|been|is|very|so) (sad|depressed|miserable), (feel|felt) (down|low|blue|empty),
    sadness, mood~(low|depressed), dysphoria, unhappy,
    (feeling|feels|felt|been) (very |really |so |)(down|low|flat|gloomy|numb inside), down in dumps, (low|poor) spirits,
    (appears|looks|seems) (sad|depressed), dysphoric, despondent, melancholy, (black|dark) cloud]
anhedonia:
  name: {zh: 兴趣减退, en: Loss of interest}
  zh: [兴趣(明显|)(下降|缺乏|丧失|减少|降低|缺失), (没有|没|无|失去|提不起|不感)兴趣, 愉快感(缺失|丧失|缺乏),
    什么(都|也)不想(做|干), 觉得没意思, (对|做)什么(事|)(都|也)~(没兴趣|不感兴趣|没劲|没意思),
    (以前|过去|原来|平时)(喜欢|爱好)~(不|没), 兴趣(爱好|)(减退|索然|全无), 体会不到~(快乐|乐趣),
    不(愿|想)(做事|干活|动|起床), 提不起劲]
  en: [anhedonia, (lost|no|little|lack of|decreased|diminished) (interest|pleasure|motivation),
    no longer (enjoy|interested), (does not|doesn't|don't) enjoy, nothing (gives|brings)~(pleasure|joy),
    (lost|loss of|no) (joy|enjoyment), (stopped|quit|given up|gave up)~(hobbies|pastimes),
    (things|activities|hobbies)~used to (enjoy|love), (cannot|can't) be bothered, no longer~(pleasure|fun|care),
    (not|isn't) interested in~(anything|hobbies|activities), unmotivated, (struggles|hard) to get out of bed]
tearfulness:
  name: {zh: 易哭泣, en: Tearfulness}
  zh: [哭泣, 想哭, 爱哭, 以泪洗面, 独自流泪, (常|经常|总|无故|偷偷|莫名|动不动就)(哭|落泪|掉眼泪), 暗自(流泪|落泪)]
  en: [tearful, crying spells, (cries|crying) (often|frequently|easily),
    (cries|crying|weeps) (most days|every day|daily|for no reason|all time|lot), bursts into tears, weepy]
  hpo: HP:0033705
guilt_worthlessness:
  name: {zh: 自责自卑, en: Guilt or worthlessness}
  zh: [自责, 自罪, 自卑, 内疚, 无价值感, 自我评价(低|过低|下降), (觉得|认为)自己~(没用|无用|累赘|一无是处),
    (拖累|连累)(了|)家, 对不起(家人|孩子|父母|别人), (觉得|认为)自己~(不如|有罪|很差|失败|多余), 没(有|)自信,
    都是(我|自己)的错, 罪恶感, (是|像)(个|)(废人|废物|罪人)]
  en: [guilt, guilty, worthless, worthlessness, low self esteem, (is|being|am|like) burden, like failure,
    let (everyone|family|people|them) down, blames (himself|herself|myself), self blame,
    (feels|feel|felt) (useless|inadequate|ashamed), (bad|terrible) (mother|father|person), not good enough,
    hates (himself|herself|myself)]
hopelessness:
  name: {zh: 悲观绝望, en: Hopelessness}
  zh: [悲观, 绝望, 无望, 没有希望, 看不到希望, 前途(渺茫|暗淡), (没|无)(盼头|前途|出路),
    对(未来|生活|前途)~(失去信心|没信心|无信心), 无助]
  en: [hopeless, no hope, no future, despair, (nothing|never)~(will get better|look forward to),
    (feels|feel) (trapped|helpless), no way out, (everything|life)~pointless, bleak]
  hpo: HP:5200271
psychomotor_slowing:
  name: {zh: 思维迟缓少语少动, en: Psychomotor slowing}
  zh: [思维迟(缓|钝), 少语, 寡言, 语速(缓|减|)慢, 脑子~(生锈|变笨|转不动), 话少, 懒言少动, 脑子~(生了锈|不转|迟钝|浆糊),
    语量(少|减少), 问多答少, 语(声|音)低(微|沉), 沉默(不语|少言), 整(日|天)卧床]
  en: [psychomotor (retardation|slowness), moves and speaks slowly, (slow|slowed) speech, speaks slowly,
    (long pauses|slow to answer|monosyllabic)]
suicidal_ideation:
  name: {zh: 自杀念头, en: Suicidal thoughts}
  zh: [自杀, 轻生, 想死, 不想活, 活着没(有|)(意思|意义), 生不如死, 一死了之, 一了百了, 结束(自己的|)生命,
    消极(观念|念头|言语), 厌世, 寻死, 活不下去, 死了算了, 想跳楼, 活着~(没劲|太累|好累|是负担), 不如(死了|去死),
    想(离开这个世界|结束一切|解脱), 活够了, 不想再活, 想(去死|了结|了断), 活着(干什么|干嘛|没盼头)]
  en: [suicidal, suicide, (kill|killing) (myself|himself|herself|themselves), (end|ending|take) (own |)life, end it all,
    (want|wants|wish|wishes) to die, better off dead, (thoughts|thinking) (of|about) (death|dying),
    life~not worth living, (don't|doesn't|not) want to (live|be alive), no (reason|point) (to live|in living),
    wish~(was|were) dead, better off without (him|me|her), better off without, (wish|hopes)~(not|never) wake up,
    (no|not see) point in (living|going on), (cannot|can't) go on,
    (thoughts|thinking|thought) (of|about) (ending|harming|hurting|overdosing|jumping), want~disappear forever,
    (don't|doesn't) want to (be here|exist) any more, (don't|doesn't) want to (be here|exist) anymore,
    top (myself|himself|herself), rather be dead]
suicide_plan:
  name: {zh: 自杀计划或行为, en: Suicide plan or attempt}
  parents: [suicidal_ideation]
  zh: [自杀(计划|未遂|行为|企图), (企图|试图|打算|准备|计划)(自杀|轻生), 遗书, 交代后事, 上吊, 自缢,
    (攒|囤)(了|)(安眠|)药, (买|准备)(了|好)~(绳子|农药|安眠药|木炭), 安排后事, 站在(楼顶|天台), 跳(楼|河)(未遂|被),
    (要|准备|打算)(跳楼|跳河|跳桥|卧轨), 写(好|了)(了|)遗言, 跳下去~(解脱|算了|结束), (想|要)从~(楼|桥|窗|天台)~跳下去,
    死了就解脱]
  en: [suicide (attempt|plan|note), attempted suicide, (plan|tried|attempted|going) to (kill|hang|overdose|end life),
    (giving|gave) away~(possessions|belongings), stockpiling (pills|tablets),
    (bought|purchased|acquired|loaded)~(rope|gun|firearm), (goodbye|farewell) (letters|notes|messages),
    given away~(possessions|belongings|dog|pets|savings), affairs in order,
    (has|made|specific) plan to (die|end|jump|shoot), (saved|saving) up~(pills|tablets), noose,
    (going|plan|ready|decided|want) to end (it|things|everything) (tonight|today|now|for good),
    (going|about|threatening) to jump (off|from|in front), (pills|tablets) (lined up|counted out)]
self_harm:
  name: {zh: 自伤, en: Self-harm}
  zh: [自残, 割腕, 伤害自己, 划(伤|破|)(自己的|)(手腕|手臂), 用(刀|刀片|小刀|烟头)~(划|割|烫)~(自己|手|腕|臂),
    (手腕|前臂)~(划痕|割痕)]
  en: [self (injury|mutilation|inflicted), (cut|cutting|hurt|harm|burning) (myself|himself|herself),
    (slit|slashed) wrists, (superficial|linear|parallel|healed)~(cuts|scars|lacerations)~(forearm|wrist), self harming]
  hpo: HP:0100716
elevated_mood:
  name: {zh: 情感高涨, en: Elevated mood}
  zh: [(情绪|心境)高涨, 兴高采烈, 异常(兴奋|愉快|高兴), 欣快, 精力(旺盛|充沛|过剩), 自我感觉良好, 兴奋话多, 不知疲倦,
    喜气洋洋, 眉飞色舞, (特别|格外|异常)(开心|高兴|兴奋), 情绪(亢奋|高), 亢奋, 浑身(是劲|有使不完),
    精力(特别|十分|异常)(好|充沛)]
  en: [euphoric, euphoria, elated, elation, (expansive|irritable and elevated) mood,
    (increased|boundless|excessive|full of) energy, on top of world, bursting with energy,
    (never felt|feels|feel) (better than ever|invincible|amazing|fantastic),
    (unusually|overly|extremely) (happy|cheerful|energetic|upbeat), elevated mood, endless energy]
pressured_speech:
  name: {zh: 话多思维奔逸, en: Pressured speech}
  zh: [言语(增多|多), 滔滔不绝, 思维奔逸, 口若悬河, 语速(加|增|)快, 音联意联, 随境转移, 说个不停,
    话(特别|明显|比平时|很)多, 说话~(停不下|打不断), 难以打断, 脑子(转得|反应)(特别|很|)快, 高谈阔论, 联想(加快|迅速)]
  en: [flight of ideas, racing thoughts, talkative, (rapid|fast) speech, speech~(pressured|rapid),
    (talks|talking|speaks) (very |)(fast|rapidly|nonstop), difficult to interrupt, (impossible|hard) to interrupt,
    (jumps|jumping|leaps|switching)~(topic|subject|idea) to,
    (talks|talking) (constantly|incessantly|excessively|quickly|mile minute), (thoughts|mind)~racing,
    speaks (quickly|loudly and)]
  hpo: HP:5200265
grandiosity:
  name: {zh: 夸大, en: Grandiosity}
  zh: [自我评价(过|)高, 吹嘘, 说大话, 自命不凡, 自(认为|称|觉)~(能力|本事|才华),
    (觉得|认为|自称|称)(自己|)~(了不起|无所不能|聪明过人|天才|很有钱|大人物|能力强|超能力), (要|能)(赚|挣)大钱,
    干(一番|)大事, 夸大(观念|妄想)]
  en: [grandiose, inflated self esteem, special powers,
    (believes|claims|says|convinced)~(genius|chosen|prophet|messiah|famous|president|destined|special mission),
    (save|change|rule|run) (world|country), (revolutionary|brilliant) (idea|plan|business), cure for cancer]
  hpo: HP:5200270
reduced_sleep_need:
  name: {zh: 睡眠需要减少, en: Reduced need for sleep}
  zh: [睡眠需(求|要)(量|)(减少|少), 不(需要|用)睡觉, 睡~小时~不(困|累), (只|仅)睡~(小时|钟头),
    (不睡|少睡|睡得少)~(不困|不累|精力|不觉), 睡眠(少|减少)~精力]
  en: [(decreased|less|little|no) need for sleep, (does not|doesn't|not) need~sleep, (sleeps|sleeping) only~hours,
    (slept|sleeps|sleeping) (only |just |)(one|two|three|2|3) hours~(energy|energetic|rested|not tired),
    (without|little|barely) sleep~(not tired|energetic|energy|rested), (not|hasn't|has not) slept~days,
    (stays|staying) up all night]
reckless_behaviour:
  name: {zh: 挥霍或冒险行为, en: Reckless behaviour}
  zh: [乱花钱, 挥霍, 花钱大手大脚, 疯狂购物, 爱管闲事, 好管闲事, 性欲(亢进|增强), 行为(轻率|鲁莽), 忙忙碌碌,
    (乱|大量|随意)(买东西|购物|投资|送人), 买~(很多|大量|一堆)~(东西|无用), 刷爆, 打扮~(艳丽|花哨), 忙(个不停|碌),
    有始无终, 虎头蛇尾, 主动~(搭讪|陌生人)]
  en: [(spending|shopping) spree, reckless, excessive spending, hypersexual, hypersexuality, maxed out, risky behaviour,
    (spent|spending|gambled)~(thousands|savings|large sums|lavishly), (sex|slept) with~strangers, promiscuous,
    (started|starting)~(several|many|multiple)~(projects|businesses), (impulsive|expensive|extravagant) purchases]
alternating_mood:
  name: {zh: 情绪高低交替, en: Alternating highs and lows}
  zh: [(低落|抑郁)~(高涨|兴奋|躁狂)~交替, (高涨|兴奋|躁狂)~(低落|抑郁)~交替, 情绪(时高时低|忽高忽低),
    (曾有|既往有)~(躁狂|兴奋话多), (有时|时而)~(兴奋|高涨)~(低落|抑郁), (有时|时而)~(低落|抑郁)~(兴奋|高涨),
    (曾|年前)~(情感高涨|情绪高涨|精力旺盛|话多)]
  en: [highs and lows, (previous|prior|past) (manic|hypomanic) episode, alternating~(depression|mood),
    (history of|previous|past) (mania|hypomania), (periods|episodes|spells) of~(elevated mood|high energy|euphoria),
    (swings|cycles) between]
irritability:
  name: {zh: 易激惹, en: Irritability}
  zh: [易怒, 急躁, 暴躁, (爱|易|容易|常|乱)(发脾气|发火|生气|激动), 发脾气, 脾气(大|差|变坏|不好), 心烦,
    一点(小事|事)就~(火|急|生气), 不耐烦, 烦闷, 情绪(激动|易激动)易怒, 易激动]
  en: [irritable, short tempered, angry outbursts, easily (angered|annoyed), snappy, (loses|losing|lost) temper,
    snaps at, (quick|bad) temper, short fuse, (temper|anger) (tantrums|outbursts), grumpy]
  hpo: HP:0000737
mood_lability:
  name: {zh: 情绪不稳, en: Mood swings}
  zh: [喜怒无常, 哭笑无常, 强哭强笑, 情绪(起伏|多变)]
  en: [(emotional|mood|affective) (lability|instability), labile (mood|affect), moody]
  hpo: HP:0000712
aggression:
  name: {zh: 冲动攻击行为, en: Aggression}
  zh: [打人, 毁物, 伤人, 攻击行为, 摔东西, 骂人, 动手打, 砸(东西|家具), 打骂(家人|父母|他人),
    (要|想|扬言)(砍人|杀人|捅人|杀了), 拿(着|)(菜|)刀~(乱挥|乱砍|追|威胁)]
  en: [aggressive behaviour, violent behaviour, (became|becomes|is) (aggressive|violent), hostile,
    (threatened|threatening|attacked|assaulted)~(staff|family|neighbour|wife|mother|police),
    (punches|punching) (walls|people), (smashing|throwing|breaking) (things|furniture), lashes out,
    (waving|brandishing) knife, threatening to (kill|stab)]
  hpo: HP:0000718
anxiety:
  name: {zh: 焦虑, en: Anxiety}
  zh: [紧张不安, 心神不(宁|定), 惶恐, 忐忑, 惴惴不安, 容易紧张, 心里不踏实, (紧张|担心)(害怕|恐惧),
    心(里|中)(发慌不安|不安|没底), 心烦意乱, 惶惶不安, 焦躁]
  en: [anxious, nervousness, on edge, apprehensive, keyed up,
    (feel|feels|felt|is|very|so|been|appears|gets|more|becomes) nervous, wound up, jittery, uneasy, feeling of unease,
    worried sick, edgy]
  hpo: HP:0000739
excessive_worry:
  name: {zh: 过度担心, en: Excessive worry}
  parents: [anxiety]
  zh: [(总是|总|过分|经常|整天|莫名|反复|无故)(担心|担忧), 提心吊胆, 胡思乱想, 忧心忡忡, 多思多虑, 思虑过(多|度),
    (总|老)(是|)(怕|觉得|感觉)~(出事|不好的事|不幸), (担心|担忧)~(各种|琐事|小事|家人出|孩子出), 杞人忧天,
    想(得|的)(太|很|特别)多, 控制不住~担心]
  en: [(constant|constantly|always|excessively|uncontrollable) (worry|worried|worries),
    (worry|worries|worried) (about everything|constantly|all time|excessively),
    (cannot|can't|unable to) (stop worrying|control worry|relax), fretting, frets, (cannot|can't|unable to) switch off,
    (worries|worrying|worried)~(money|finances|minor|little things|many things|everyday|trivial|most days), worrier,
    overthinking, (expects|expecting|imagines) worst, something bad~happen,
    (excessive|persistent|chronic) (worry|worrying)]
motor_restlessness:
  name: {zh: 坐立不安, en: Cannot keep still}
  zh: [坐卧不(安|宁), 来回(踱步|走动), 搓手顿足, 静坐不能, 坐(也|)不是~站, 走来走去, 静不下(来|心)]
  en: [akathisia, (paces|pacing) (floor|room|around|about|up and down|back and forth|during), inner restlessness,
    wringing hands]
muscle_tension:
  name: {zh: 肌肉紧张, en: Muscle tension}
  zh: [肌肉紧绷, 不能放松, 无法放松, (全身|浑身|肩颈|颈肩)~(紧绷|发紧)]
  en: [tense muscles, (feel|feels) tense, (shoulders|muscles|neck|jaw)~(are|feel|always) tense,
    tension in (neck|shoulders)]
panic_attack:
  name: {zh: 惊恐发作, en: Panic attack}
  parents: [anxiety]
  zh: [(极度|强烈|莫名|突然)(的|)(恐惧|害怕|恐慌), 失控感, (害怕|担心)~(发疯|失控|再次发作|再发), 惊恐,
    (觉得|感觉)(自己|)~(要疯|快疯|失去控制), (总|很|又)(怕|担心)~(再犯|再发|发作), 多次~(120|急诊)~(正常|无异常),
    (极度|非常)(紧张|惊慌)]
  en: [panic, panicky, intense fear, (fear of|afraid of|feels like) (losing control|going crazy),
    (fear|worried|worry|afraid)~another (attack|episode),
    (wave|surge|rush|episodes|attacks) of~(fear|terror|anxiety|dread), (sudden|overwhelming) (fear|terror|dread),
    (dreads|fears)~(next|another) (attack|episode|one), (thought|thinks|felt)~going (mad|crazy)]
  hpo: HP:0025269
depersonalisation:
  name: {zh: 不真实感, en: Feeling of unreality}
  zh: [人格解体, 现实解体, (周围|世界|一切)~不真实, 像~隔(着|了)一层]
  en: [depersonalisation, derealisation, detached from (reality|body), in daze, dazed, (feels|felt|seem|seems) unreal,
    outside (own |)body, (like|as if) in dream]
social_fear:
  name: {zh: 害怕社交场合, en: Fear of social situations}
  parents: [anxiety]
  zh: [(害怕|不敢|怕)~(当众|发言|对视|见人|社交|陌生人|出丑), 见人~(紧张|脸红),
    (人多|人前|当众|开会|上台)~(紧张|脸红|发抖|不敢), (怕|担心)~(被|别人)~(笑话|嘲笑|注视|评价),
    不敢~(说话|打电话|看别人), 回避(社交|聚会)]
  en: [(fear|afraid|anxious|avoid|terrified)~(public speaking|social situations|embarrassment|embarrassing|judged|presentations|parties|humiliated),
    (dreads|fears|avoids|skips)~(called on|speaking in|speaking up|meeting new people|social events|gatherings|eating in front|seminars),
    (everyone|people|others)~(laugh at|judging|staring at|think badly), (make|making) fool of,
    (extremely|very|painfully) shy, (blushes|shakes|sweats|nervous)~(meeting|strangers|new people|in front of),
    self conscious, scrutinised]
fear_of_crowds:
  name: {zh: 害怕外出或拥挤场所, en: Fear of crowds or going out}
  parents: [anxiety]
  zh: [(害怕|不敢)~(出门|外出|人多|地铁|公交|商场|乘车|电梯), (不敢|害怕)~(独自|一个人)~(在家|上街|坐车),
    (出门|外出)~(需|要)~陪]
  en: [(fear|afraid|avoid)~(crowds|crowded|leaving house|leave house|public transport|open spaces),
    (fear|afraid|avoid|anxious)~(buses|subway|supermarkets|queues|malls|going out alone|leave home|unable to escape),
    (rarely|never|not) (leaves|left) (house|home)]
specific_fear:
  name: {zh: 害怕特定事物, en: Fear of a specific thing}
  parents: [anxiety]
  zh: [恐高, (害怕|恐惧)~(蜘蛛|打针|坐飞机|高处|动物|见血), (怕|恐惧)(狗|蛇|黑|打雷|密闭|封闭), 幽闭]
  en: [(fear of|afraid of|terrified of) (flying|heights|spiders|needles|dogs|snakes|blood),
    (terrified|petrified|phobic)~(injections|elevators|lifts|insects|planes|thunder|enclosed), claustrophobic]
obsessions:
  name: {zh: 强迫观念, en: Obsessions}
  zh: [强迫(思维|怀疑|性穷思竭虑), 明知~(没必要|没有必要|不必要|不对|不合理), 怕脏, 控制不住~(想|思考), 穷思竭虑,
    (脑子|脑中|脑海)~(反复|总是|不断)~(出现|冒出|想), (总|老)(是|)(觉得|担心|怀疑)~(脏|不干净|没关|没锁|细菌),
    反复(思考|回想|回忆), 无法摆脱, 挥之不去]
  en: [obsessive, intrusive thoughts, (fear|worried|afraid)~(contamination|germs), unwanted thoughts,
    (recurrent|repetitive|disturbing|intrusive) (thoughts|urges|doubts),
    (knows|recognises|realises|admits)~(silly|irrational|senseless|unreasonable|excessive), (hands|things)~contaminated,
    (need|needs) for (symmetry|order), thoughts~(out of head|keep coming)]
compulsions:
  name: {zh: 强迫行为, en: Compulsions}
  zh: [强迫(动作|检查|洗涤), (反复|不停|不断)(地|)(洗手|洗涤|清洗|计数|数数|核对|确认), 反复检查~(门|锁|煤气|窗),
    (洗手|洗澡)~(几十|数十|十几|十多)(次|遍), (一遍遍|一遍又一遍|反复)~(检查|洗|擦|关门|锁门|摆放), 仪式(动作|化)]
  en: [compulsive, rituals,
    (repeatedly|constantly|excessive|excessively)~(hand washing|handwashing|washes|checks|checking),
    (wash|washes) hands~times, (check|checks)~(locks|stove|door),
    (scrubs|washes|washing) hands~(raw|bleed|repeatedly|until), (goes|returns|going) back to (check|make sure),
    (check|checks|make sure)~(dozen|several|multiple|many|20|ten) times,
    (counts|counting|arranges|rearranging)~(repeatedly|over and over|until|just right),
    (hours|hour)~(cleaning|checking|showering)]
psychological_trauma:
  name: {zh: 重大精神创伤, en: Psychological trauma}
  kind: exposure
  zh: [精神创伤, 创伤性事件, 目睹, 被(强奸|性侵|抢劫|绑架), 地震,
    (遭遇|经历|遭受)~(火灾|洪水|爆炸|暴力|家暴|抢劫|性侵|灾难|战争), 亲眼(看到|见到)~(死|遇难|身亡), 遇难, 死里逃生]
  en: [traumatic (event|experience), combat, veteran, (sexually|physically) (assaulted|abused), sexual assault, raped,
    witnessed~(death|killed|shooting), deployment, (was|been|being) (mugged|robbed|abducted|held at gunpoint|tortured),
    (survived|survivor of)~(fire|earthquake|crash|attack|shooting|explosion), (saw|watched)~(die|killed),
    (returned|back) from~(war|tour), war zone, childhood abuse, domestic violence]
life_stress:
  name: {zh: 生活应激事件, en: Stressful life event}
  kind: exposure
  incidental: true
  zh: [精神刺激, 失恋, 失业, 下岗, 离婚后, 吵架, 争吵, 口角后, (工作|学习|生活)压力, 考试(失利|失败),
    (丈夫|妻子|老伴|亲人)(突然|)(去世|离世), 受(到|了|)(批评|惊吓|打击|刺激), (与|和|跟)~分手, 分手后,
    压力(大|很大|较大|过大), (生气|生闷气|受气|被骂|被打)后, 家庭(矛盾|不和|变故), 被(裁员|辞退),
    (高考|考研|中考)(前|失利|落榜), 转学, 欠债]
  en: [(lost|losing) job, laid off, breakup, broke up, (recent|going through) divorce, bereavement,
    (under|lot of|work) stress, stressed, stressful, argument, stressor, (was|been|got) (fired|dumped|made redundant),
    (divorced|separated) (recently|last), (husband|wife|partner|boyfriend|girlfriend) (left|died|passed away),
    (financial|marital|relationship) (problems|difficulties|troubles), (failed|upcoming|final) exams,
    (fight|row|quarrel) with, (moved|moving) (to new|away), bullied]
flashbacks:
  name: {zh: 闪回, en: Flashbacks}
  zh: [(闯入|侵入)性(回忆|记忆), (情景|场景|画面)~(浮现|重现|再现), 触景生情, (脑海|脑中|眼前)~(浮现|闪现|重现),
    (仿佛|好像)~(回到|重新经历)]
  en: [intrusive (memories|images), reliving, relives, re experiencing,
    keeps (seeing|replaying)~(explosion|accident|crash|attack|scene|event),
    (vivid|unwanted|distressing|recurrent) memories, (as if|like)~happening again]
nightmares:
  name: {zh: 噩梦, en: Nightmares}
  zh: [恶梦, 梦魇, 梦(见|到)~(当时|车祸|地震|事故), 梦中惊醒]
  en: [(bad|distressing) dreams, (dreams|dreaming) (about|of)~(accident|attack|war|event|crash),
    (frightening|terrifying) dreams]
hypervigilance:
  name: {zh: 警觉性增高, en: Hypervigilance}
  zh: [易受惊, 惊跳反应, 过度警觉, 一惊一乍, (一点|稍有)(声音|动静|声响)~(吓|惊|紧张), 警觉性高, 草木皆兵]
  en: [hypervigilant, easily startled, exaggerated startle, jumpy, (jumps|startles|flinches) at,
    (always|constantly) on (guard|alert), hyperarousal, (sits|sitting) facing door]
  hpo: HP:5200231
trauma_avoidance:
  name: {zh: 回避相关情境, en: Avoids reminders}
  zh: [(回避|不愿)~(提及|提起|谈及|谈论|相关), (不敢|不愿|避免|回避)~(再去|路过|经过|再开车|再坐车|事发), 情感麻木]
  en: [avoid~(reminders|reminds|talking about|driving), emotionally numb, emotional numbing,
    (will not|won't|refuses to|avoids)~(talk about|discuss|where it happened|scene of), (feels|feeling) detached]
health_preoccupation:
  name: {zh: 疑病观念, en: Preoccupation with illness}
  zh: [(担心|怀疑|坚信|认为)自己~(癌|绝症|重病|大病|不治之症),
    (总|老)(是|)(觉得|怀疑|担心|怕)~(得了|患了|患有|有)~(病|癌), 要求~(继续|反复|再次|再做)检查,
    (不相信|怀疑)~(检查结果|医生), 上网~(查|搜)~(病|症状)]
  en: [(convinced|worried|fears|afraid)~(has|have|having)~(cancer|serious illness|serious disease), despite reassurance,
    (preoccupied|obsessed) with~(health|illness|symptoms|having), (not|never|briefly) reassured,
    (demands|requests|insists on)~(more|further|another|repeat)~(tests|scan|MRI),
    (researching|googling|searching)~(symptoms|diseases), (convinced|certain)~(tumour|something serious)]
unexplained_symptoms:
  name: {zh: 反复就医检查无异常, en: Repeated normal investigations}
  zh: [(反复|多次|四处|到处)(就医|求医), (多次|各项|各种|反复)(检查|化验)~(正常|未见异常|无异常|阴性|未发现),
    查不出(原因|问题|毛病), 多种躯体(不适|症状), (跑|去|看|辗转|就诊于)~(多家|很多家|各大|好几家)医院,
    检查~(都|均)(正常|没问题|没事), 未(发现|见)器质性]
  en: [(multiple|many|several|numerous) (doctors|physicians|specialists),
    (extensive|repeated|multiple)~(workup|tests|investigations|evaluations)~(normal|negative|unremarkable),
    medically unexplained, (all|every) (tests|investigations|workups)~(normal|negative),
    no (organic|medical|physical) (cause|explanation), (frequent|repeated|multiple) (visits|attendances),
    doctor shopping]
functional_signs:
  name: {zh: 体征不一致或可受暗示, en: Inconsistent neurological signs}
  kind: sign
  zh: [暗示(治疗|后|性), 不符合神经(解剖|分布), 表演(性|色彩), 情感(爆发|暴发), Hoover征, 症状~(随|因)~(注意|关注|暗示),
    与(体征|检查)不符]
  en: [hoover sign, hoover's sign, belle indifference, give way weakness, non anatomical, nonanatomic,
    (inconsistent|variable|distractible)~(examination|weakness|tremor|effort),
    (does not|doesn't) (follow|fit|match)~(dermatomal|anatomical|anatomic), (appears|seems) unconcerned,
    (unconcerned|indifferent) about~(symptoms|paralysis|weakness|deficit)]

# Sleep
insomnia:
  name: {zh: 失眠, en: Insomnia}
  incidental: true
  zh: [睡眠(差|不好|欠佳|不佳|障碍|质量差|浅|较差), 睡不(好|踏实|安稳), 眠差, 夜眠差, 寐差, 多梦, 易醒, 彻夜(不|难)眠,
    不寐, (整夜|整晚|一夜|通宵)~(不睡|没睡|未眠), 夜(间|里)~(醒好几次|多次醒), 睡(得|眠)(很|)(浅|少), 夜不能寐]
  en: [(trouble|difficulty|problems) (sleeping|staying asleep), poor sleep, (cannot|can't|unable to) sleep,
    sleep (disturbance|problem), sleeping (poorly|badly), sleepless, not sleeping well,
    (tossing|tosses) and (turning|turns), (broken|fragmented|disturbed|restless) sleep,
    (frequent|multiple) (night |nighttime |)awakenings, (hardly|barely) (sleeps|sleeping)]
  zh_normal: [睡眠(可|好|尚可|正常|良好)]
  hpo: HP:0100785
sleep_onset_insomnia:
  name: {zh: 入睡困难, en: Difficulty falling asleep}
  parents: [insomnia]
  zh: [(难以|不能|无法|很难|不易)入(睡|眠), 睡不着, 翻来覆去, 辗转(反侧|难眠), (小时|很久)才(能|)(睡着|入睡)]
  en: [(trouble|problems) (falling|getting to) (asleep|sleep), (cannot|can't|hours to|unable to) fall asleep,
    (lies|lying|lie) awake, takes~(hour|hours)~(to sleep|asleep|drop off),
    (difficulty|struggles) (initiating|getting to|to get to|to fall) (sleep|asleep)]
  hpo: HP:0031354
early_waking:
  name: {zh: 早醒, en: Early waking}
  parents: [insomnia]
  zh: [醒后(难以|不能|无法|不易)(再|)(入睡|睡), (凌晨|半夜)~(就醒|醒来|醒后), 比(平时|以前)早醒, 天(不|没|还没)亮就醒]
  en: [early morning (awakening|waking|wakening), (wakes|waking) (up |)(too |)early,
    (cannot|can't|unable to) (fall|get|go) back, (wakes|waking|awake|awakens) (up |)at (3|4|5|three|four|five),
    terminal insomnia, wakes before dawn]

# Psychosis
hallucinations: {name: {zh: 幻觉, en: Hallucinations}, en: [hallucinating], hpo: "HP:0000738"}
auditory_hallucinations:
  name: {zh: 幻听, en: Hearing voices}
  parents: [hallucinations]
  zh: [凭空(闻|听), (听到|听见)~(有人|声音)~(议论|骂|说|命令), 耳边~(说话|人声), 耳闻人语,
    (耳边|耳朵里|脑子里)~(有人|声音)~(说|骂|叫|讲|命令), 对空(说话|谩骂|讲话|叫骂), 侧耳倾听, 听(到|见)~别人听不]
  en: [auditory hallucinations, (hears|heard|hear)~voices, voices~(telling|commenting), responding to internal stimuli,
    (voice|voices)~(tells|told|commands|commanding|criticising|in head|talking about),
    (arguing|talking|talks|shouting) (with|to|at)~(not there|unseen|no one|nobody),
    (hears|hearing) (things|people talking|whispers), (nobody|no one) else (can |)(hear|hears),
    (mutters|answers|talks) back~(voices|someone)]
visual_hallucinations:
  name: {zh: 幻视, en: Visual hallucinations}
  parents: [hallucinations]
  zh: [视幻觉, 凭空(看|视|见), (看到|看见)~(不存在|虫子|小人|鬼|小动物|死去|已故),
    (墙上|床上|地上|天花板|身上|屋里)有~(虫|蛇|老鼠|小人|蚂蚁), (看到|看见)~(别人看不|已去世|去世的), 空中(抓|摸),
    小人国]
  en: [(seeing|sees) (things|people|animals|bugs|insects|children|spiders), (bugs|insects) crawling, formication,
    tactile hallucinations,
    (sees|seeing|saw)~(cats|dogs|snakes|rats|strangers|figures|shadows|ants)~(bed|room|wall|house|ceiling),
    (sees|seeing)~(not there|aren't there|no one else), picking at (air|sheets)]
  hpo: HP:0002367
delusions:
  name: {zh: 妄想, en: Delusions}
  zh: [坚信不(疑|移), (坚信|认定)自己~(被|是|有), 不(能|可)(被|)说服, (解释|劝说|劝解)无效, 荒谬]
  en: [delusional, fixed (false |)belief, (bizarre|false|unshakeable|strange|odd) (belief|ideas),
    (firmly|remains) convinced, despite~evidence to contrary]
  hpo: HP:0000746
persecutory_delusions:
  name: {zh: 被害或关系妄想, en: Persecutory ideas}
  parents: [delusions]
  zh: [(被害|关系|被窃)(妄想|观念), 多疑, 疑心(重|大),
    (有人|别人|同事|邻居|同学)~(害他|害她|害自己|害我|跟踪|监视|议论|陷害|迫害), 被(人|)(跟踪|监视|监听|迫害),
    (饭|水|菜)(里|中)~(下毒|有毒|放了毒), 疑人(害己|议论), 怀疑~偷, (饭|水|菜|食物)~(下了毒|下了药|被下毒|被下药),
    (觉得|认为|怀疑|称|感到|总说)~(有人|别人|邻居|同事|保姆|家人)~(害|偷|针对|说坏话|盯|整), 说(他|她|自己|我)(的|)坏话,
    (装|安装|安)(了|有)~(摄像头|窃听器|监控), (电视|新闻|广播)~(影射|暗示|针对|说的是), 含沙射影, 敏感多疑, 被害感,
    指桑骂槐]
  en: [paranoid, paranoia, persecutory, being (followed|watched|monitored|spied on|poisoned),
    (spying on|plotting against|out to get), (ideas|delusions) of reference,
    (FBI|CIA|government)~(watching|tracking|after),
    suspicious of (others|people|family|neighbours|everyone|staff|wife|husband),
    (neighbours|coworkers|colleagues|people|someone|roommate)~(spying|plotting|conspiring),
    trying to (kill|harm|poison) (him|me), (phone|house|room|apartment)~(bugged|tapped), hidden cameras,
    (television|TV|radio|newsreader|news)~(messages|talking about), (accuses|accusing)~(stealing|poisoning),
    food~poisoned, under surveillance, (lacing|laces|tampering with|poisoning)~(meals|food|drinks)]
jealous_delusions:
  name: {zh: 嫉妒或钟情妄想, en: Delusions of jealousy or love}
  parents: [delusions]
  zh: [(嫉妒|钟情)妄想, (怀疑|坚信|认为)~(外遇|出轨|不忠), 有外遇, 有(第三者|婚外情), (跟踪|盘问)(丈夫|妻子|配偶|老伴)]
  en: [(convinced|believes)~(unfaithful|affair|cheating|in love with), erotomanic,
    (accuses|accusing)~(infidelity|cheating|affair|unfaithful), secretly in love]
passivity_experiences:
  name: {zh: 被控制或被洞悉感, en: Passivity experiences}
  parents: [delusions]
  zh: [被(控制|洞悉)(感|), 思维(被夺|插入|播散|被广播|鸣响), 物理影响妄想, (仪器|电波|芯片)~控制, 想法~(别人|都)知道,
    (想什么|想的事|心里想|内心)~(都知道|被人知道|被别人知道), (思想|大脑|身体|行为)~被~(控制|操纵), 脑控,
    (体内|脑子里|脑内)~芯片]
  en: [thought (insertion|broadcasting|withdrawal), (controlling|reading|inserting) (thoughts|mind),
    (chip|device) implanted, (thoughts|mind|body|actions)~(controlled|broadcast|stolen|inserted),
    (can|could) (read|hear) (thoughts|mind), (microchip|transmitter)~(brain|head|tooth), aliens~(control|implanted)]
disorganised_speech:
  name: {zh: 思维散漫, en: Disorganised speech}
  zh: [思维(松弛|破裂|松散|不连贯), 自言自语, 自语, 自笑, 无故发笑, 傻笑, 语词新作,
    (说话|言语|讲话)~(东拉西扯|没有逻辑|难以理解|不知所云), (独自|无故|莫名)(傻笑|发笑|大笑), 喃喃自语, 词语杂拌]
  en: [disorganised (thought|thinking), loose associations, tangential, word salad,
    (talking|talks|muttering|mumbling) to (himself|herself), thought disorder,
    speech~(disorganised|illogical|hard to follow),
    (laughs|laughing|giggling)~(to himself|to herself|inappropriately|no reason), derailment, looseness of association,
    thought blocking]
flat_affect:
  name: {zh: 情感淡漠, en: Flat affect}
  zh: [情感(平淡|不协调|迟钝), 意志(减退|缺乏|活动减退), 生活懒散, 懒散, 漠不关心, 冷淡, 淡漠,
    (对|与)(家人|亲人|周围)~(冷漠|不关心|疏远), 情感(反应|)(平淡|淡漠), 呆坐, 生活(被动|疏懒)]
  en: [(blunted|flattened) affect, affect~(flat|blunted), apathy, apathetic, avolition, alogia,
    (little|no|lack of) emotion, emotionless, (constricted|restricted|inappropriate) affect, poverty of speech]
social_withdrawal:
  name: {zh: 社交退缩, en: Social withdrawal}
  zh: [孤僻, 不(愿|想|爱)(意|)(与人|和人|跟人|与别人|)(交往|交流|接触|来往), 不(愿|想)(出门|见人), 闭门不出, 不合群,
    喜(欢|)独处, (把自己|整天|整日)~(关在|待在|躲在)~(房|屋|家), 不(与|和|跟)(人|家人|同学|朋友)(来往|交流|说话|联系),
    疏远(亲友|朋友|家人)]
  en: [withdrawn, (socially|increasingly) isolated, isolating (himself|herself|myself), stays in room,
    stopped (seeing friends|socialising), (avoids|avoiding|stopped|no longer)~(friends|socialises|going out),
    (keeps|kept) to (himself|herself), (locks|shuts|locked) (himself|herself), reclusive, social isolation, loner,
    (spends|spending)~alone in]
poor_insight:
  name: {zh: 自知力缺乏, en: Lack of insight}
  kind: sign
  zh: [(无|没有|缺乏)自知力, 自知力(丧失|缺失|无|差), (否认|不承认)(自己|)有病, 自知力(部分|不全|不完整|不存在),
    认为自己没(有|)病, 拒绝(就医|看病)]
  en: [(poor|no|limited) insight, (lacks|impaired|absent) insight, (insists|says|believes) nothing is wrong,
    denies being ill]
  zh_normal: [自知力(完整|存在|完好)]
  hpo: HP:0000757
functional_decline:
  name: {zh: 学习或工作能力下降, en: Failing at work or school}
  zh: [(成绩|工作能力|工作效率|学习效率)(明显|)(下降|下滑|差), (不能|无法)(正常|坚持|)(工作|上学|上班), 辍学, 休学,
    不(愿|肯|去)(上学|上班), 厌学, 旷(课|工), (影响|耽误)(了|)(学习|工作), 社会功能(受损|下降), 成绩~(退步|一落千丈)]
  en: [(grades|performance)~(dropped|declined|falling|suffered|slipping),
    (poor|declining) (grades|school performance|academic performance), dropped out,
    (failing|missing|skipping) (classes|school|work), (stopped|quit) (going to work|attending),
    falling behind (at|in) (school|work|class), (late for|trouble at) work]

# Eating, personality and development
fear_of_fatness:
  name: {zh: 怕胖或体像障碍, en: Fear of gaining weight}
  zh: [怕胖, (害怕|担心|怕)~(发胖|长胖|变胖|体重增加), 体(像|象)障碍, (认为|觉得)自己~胖,
    (嫌|觉得|认为)(自己|)~(太胖|腿粗|还是胖|不够瘦), 反复称(体重|重), 过(分|度)(关注|在意)~(体重|体型|身材)]
  en: [(afraid|terrified|fear|worried)~(weight gain|gaining weight|fat),
    (believes|thinks|feels)~(is|am) (fat|overweight|too fat), body image, preoccupied with~(weight|shape),
    (insists|convinced|considers)~(fat|too heavy), (insists|convinced)~(thighs|stomach|body)~(huge|too big),
    sees (herself|himself) as (fat|overweight), (weighs|weighing) (herself|himself)~(daily|times),
    (wants|needs) to lose more weight, (unhappy|dissatisfied|concerned) with~(body|figure|shape), distorted~body]
food_restriction:
  name: {zh: 刻意节食, en: Deliberate food restriction}
  zh: [(限制|控制)(进食|食量), 过度(减肥|运动), (刻意|故意|有意)~(少吃|不吃|减少进食|限制), 不吃(主食|米饭|肉和),
    为(了|)减肥, 计算(热量|卡路里), (过度|严格|开始)节食]
  en: [(excessive|compulsive) exercise, exercises (excessively|for hours), skipping meals, counts calories,
    (strict|crash|extreme|restrictive) diet, (counts|counting|tracks|restricts)~calorie,
    (runs|exercises|works out)~hours (day|daily|every day|each day), diet pills,
    (eats|eating) only~(salad|vegetables|fruit), (hides|hiding) food, (restricts|restricting) (food|calories|intake)]
binge_eating:
  name: {zh: 发作性暴食, en: Binge eating}
  zh: [暴食, 贪食, 控制不住~吃, (一次|短时间|一口气|一下子)~吃~(大量|很多|一大堆), 吃到(撑|吐), 暴食发作]
  en: [(eats|eating) large amounts, (food|eating) binges, binges on (food|sweets|junk),
    (eats|eating|consumes)~(huge|enormous|large) (amounts|quantities), (loss of|out of|lose) control~eating,
    (cannot|can't) stop eating]
purging:
  name: {zh: 催吐或导泻, en: Purging}
  zh: [(自行|自我|)催吐, 抠(喉|吐), 引吐, (滥用|服用)泻药, 抠(嗓子|喉咙), (吃完|饭后|进食后)~(设法|故意)~吐]
  en: [self induced vomiting, (induces|induce) vomiting,
    (makes|making|make) (herself|himself|myself) (vomit|sick|throw up), laxative (abuse|misuse),
    (sticks|puts) fingers~throat, (forces|forcing) (herself|himself|myself) to (vomit|throw up),
    (uses|takes|abuses) (laxatives|diuretics)~weight, (bathroom|toilet) (right|immediately) after meals]
purging_signs:
  name: {zh: 牙釉质腐蚀或手背胼胝, en: Dental erosion or knuckle calluses}
  kind: sign
  zh: [牙釉质(腐蚀|侵蚀), Russell征]
  en: [(dental|enamel) erosion, eroded enamel, erosion~(enamel|teeth), calluses~(knuckles|hand), russell sign]
lanugo: {name: {zh: 毳毛增多, en: Lanugo}, kind: sign, zh: [胎毛样], en: [fine~(body hair|downy hair), downy hair]}
unstable_relationships:
  name: {zh: 人际关系不稳定, en: Unstable relationships}
  zh: [害怕被(抛弃|遗弃), (内心|感到|觉得)空虚, 人际关系(紧张|不稳), (怕|担心)~(离开自己|不要自己), 时而~(崇拜|理想化)]
  en: [(fear|afraid)~(abandonment|abandoned), (intense|stormy|tumultuous) relationships, feelings of emptiness,
    idealises, (all good|best)~(all bad|worst), (chronic|inner) emptiness,
    (unstable|chaotic|volatile) (relationships|sense of self), (threatens|threatened)~(leave|leaves|break up)]
impulsivity:
  name: {zh: 冲动, en: Impulsivity}
  zh: [插嘴, 抢答, 不计后果, (不能|难以|不愿)(排队|等待), 打断别人]
  en: [impulsive, blurts, (waiting|wait) turn,
    (interrupts|interrupting) (others|teacher|class|classmates|conversations|people), acts without thinking,
    calls out (in class|answers)]
  hpo: HP:0100710
hyperactivity:
  name: {zh: 多动, en: Hyperactivity}
  zh: [好动, 小动作(多|不断|), 坐不住, 活动过(多|度), (上课|课堂)~(乱动|乱跑|离开座位|下座位),
    (一刻|片刻)(也|都|)(不停|闲不住), 爬上爬下, 上蹿下跳, (动作|小动作)(过多|多), 不能安静]
  en: [hyperactive child, is hyperactive, fidget, fidgety, (cannot|can't|unable to) (sit still|stay seated),
    always on go, (out of|leaves|leaving) seat, (runs|running|climbs) (around|about)~(class|classroom|constantly),
    squirms, driven by motor, (disruptive|disrupts) (in |)class, constantly (moving|on go)]
  hpo: HP:0000752
poor_social_communication:
  name: {zh: 社会交往障碍, en: Poor social communication}
  zh: [(目光|眼神)(对视|交流|接触)(少|差), (缺乏|回避|无|没有)(目光|眼神), 不(与人|)对视,
    (叫|呼)(名字|名)(不应|不理|没反应), 不(和|与|跟)~(小朋友|同龄)~玩, (叫|喊)~名字~(没反应|不理|不应|无反应), 不看人,
    不理人, (不会|很少)用手指(物|东西), (独自|自己一个人)玩, 活在自己的世界]
  en: [(poor|limited|avoids|little|no) eye contact, (does not|doesn't) (make eye contact|respond to name),
    (plays|play) alone, (not|rarely|never) (respond|responds|turn) to name,
    (does not|doesn't) (point|play with other|interact with|share interest),
    (prefers|likes) (to play|playing|being) alone, (no|lack of) pretend play,
    (little|no) interest in (other children|peers), social cues, in own world]
repetitive_behaviour:
  name: {zh: 刻板重复行为, en: Repetitive behaviour}
  zh: [刻板(动作|行为|语言), 行为刻板, 兴趣(狭窄|局限), 模仿言语, 喜欢~(转圈|排列), (玩具|东西|积木)~(排成|摆成),
    (转|盯着)~(车轮|轮子|风扇), 原地转圈, 鹦鹉学舌, (固定|同一)(路线|顺序), 重复(别人的话|动作)]
  en: [hand flapping, flaps hands, (lines|lining) up~(toys|cars), restricted interests, echolalia,
    stereotyped (movements|behaviour), (upset|distressed)~routine, (spins|spinning) (wheels|objects),
    rocks back and forth, (insists on|rigid|strict) (sameness|routine), (tantrums|meltdowns)~(change|routine),
    (fixated|intense interest) (on|in), repeats (words|phrases)]
  hpo: HP:0000733

# Substances and medicines
alcohol_craving:
  name: {zh: 饮酒失控, en: Loss of control over drinking}
  zh: [晨饮, (晨起|早上|空腹)(即|就|)(饮酒|喝酒), 戒酒(失败|未成功), 酒瘾, 酒量(越来越大|增加), 控制不住~(喝酒|饮酒),
    以酒代饭, (不喝|停喝)(酒|)~(难受|手抖|心慌), 嗜酒如命, (偷|藏)酒, 戒不(掉|了)酒, 离不开酒]
  en: [eye opener, (drinks|drinking|drink) in morning,
    (cannot|can't|unable to|tried to) (stop|cut down|cut back|quit)~drinking, craving~alcohol, DUI,
    (hides|hiding) (bottles|alcohol|drinking), (needs|need) drink to,
    (drinks|drinking) (more than intended|despite|alone), (failed|unsuccessful) attempts~(quit|cut down), drink driving]
alcohol_cessation:
  name: {zh: 近日骤然停酒, en: Recently stopped drinking}
  kind: exposure
  zh: [停(止饮|)酒, 停饮, 断酒, 戒酒(后|1天|2天|3天), (天|日)未(饮|喝)酒, (突然|自行)戒酒, (天|日)(没|没有)(喝|饮)酒,
    未再饮酒]
  en: [last (alcoholic |)drink, (stopped|quit) drinking~(days|yesterday|abruptly|hours),
    (not had|without) (drink|alcohol)~(days|since), (has not|hasn't|not) had (drink|alcohol),
    ran out of (alcohol|beer|money for), (stopped|quit) (alcohol|drinking) (suddenly|cold turkey),
    (abruptly|suddenly) (stopped|quit) drinking]
acute_alcohol_intake:
  name: {zh: 刚大量饮酒或有酒味, en: Just drank heavily}
  kind: exposure
  zh: [醉酒, 喝醉, 酒(味|气), 酒精(味|气味), 过量饮酒, 饮(白酒|酒)~(后|约)~(不清|昏|呕吐), 酩酊, 满身酒, 喝(高|大)了]
  en: [(smell|smells|odour) of alcohol, alcohol on breath, intoxicated, inebriated,
    (is|was|got|very|appears|found|while) drunk, (reeks|smelling|smelled) of (alcohol|vodka|beer),
    (drank|downed|consumed)~(shots|bottle of vodka|bottle of whisky), drinking game]
drug_cessation:
  name: {zh: 近日停用成瘾物质, en: Recently stopped a drug of dependence}
  kind: exposure
  zh: [停(吸|止吸毒|用毒品), 戒毒, 毒瘾, (停用|停服|未再用)~(海洛因|吗啡|美沙酮|羟考酮|曲马多)]
  en: [last (used|use of) (heroin|opioid), cold turkey,
    (stopped|quit|off)~(heroin|fentanyl|oxycodone|methadone|opioids), (last|no) (fix|hit of),
    ran out of~(oxycodone|methadone)]
yawning: {name: {zh: 频繁哈欠, en: Yawning}, zh: [哈欠, 呵欠]}
piloerection:
  name: {zh: 汗毛竖立, en: Gooseflesh}
  kind: sign
  zh: [鸡皮疙瘩, 竖毛]
  en: [piloerection, goosebumps, goose bumps]
missed_antiseizure_drug:
  name: {zh: 停服抗癫痫药, en: Missed antiseizure medicine}
  kind: exposure
  zh: [(停|漏)(服|用|)~(抗癫痫药|丙戊酸|卡马西平|苯妥英|左乙拉西坦)]
  en: [(missed|stopped|ran out)~(antiepileptic|anticonvulsant|seizure medication|phenytoin|levetiracetam|valproate)]
mental_illness:
  name: {zh: 精神疾病, en: Mental illness}
  kind: history
  zh: [精神病]
  en: [psychiatric (illness|disorder|history)]
serotonergic_combination:
  name: {zh: 合用5-羟色胺能药物, en: Added serotonergic drug}
  kind: exposure
  zh: [单胺氧化酶抑制剂, 利奈唑胺, 右美沙芬, 司来吉兰]
  en: [MAOI, phenelzine, linezolid, dextromethorphan, selegiline, john's wort]
sleep_walking:
  name: {zh: 睡眠中起床走动, en: Walking while asleep}
  zh: [梦游, 夜游, (睡眠中|睡着后|入睡后)~(起床|下床|走动)]
  en: [sleepwalks, sleepwalking, (walks|wanders|walking)~(asleep|in sleep)]
sleep_screaming:
  name: {zh: 睡眠中惊叫坐起, en: Screaming out of sleep}
  zh: [(睡眠中|入睡后|睡着后)~(惊叫|尖叫|哭喊|突然坐起)]
  en: [(sits|bolts) (up|upright)~screaming, (screams|screaming)~(asleep|in sleep|after falling asleep)]
rule_breaking:
  name: {zh: 反复违规或侵害他人, en: Repeated rule-breaking}
  zh: [逃学, 说谎成性, (经常|反复|多次)(说谎|撒谎|打架|偷窃|偷东西|斗殴), 虐待(小|)动物, 纵火, 欺负(同学|弱小),
    毫无(悔意|内疚)]
  en: [truancy, (cruel|cruelty) to animals, (sets|setting) fires, vandalism, (lack of|no|without) remorse,
    (frequent|gets into|starts) fights, bullies (other|classmates), (multiple|repeated|several) arrests,
    (lies|lying) and (steals|stealing)]
defiance:
  name: {zh: 对抗违拗, en: Defiance}
  zh: [顶撞(老师|父母|大人|家长), 不服(从|)管教, 故意~(作对|惹恼)]
  en: [defiant, argues with (adults|teachers|parents), refuses to (follow rules|comply|obey), deliberately annoys,
    spiteful, talks back]
catatonic_signs:
  name: {zh: 木僵或蜡样屈曲, en: Catatonic signs}
  kind: sign
  zh: [木僵, 蜡样屈曲, 空气枕头, 不语不动, 不吃不喝不(动|语), 缄默, 违拗]
  en: [waxy flexibility, catatonic, catalepsy, (is|became|now|and) mute, mutism, negativism, echopraxia,
    (holds|maintains)~(posture|position)~hours]
drug_craving:
  name: {zh: 渴求成瘾药物, en: Craving for a drug}
  zh: [(心瘾|觅药), (药量|用量|剂量)~越来越大, 戒不掉~(药|毒)]
  en: [(craves|craving|cravings)~(opioids|heroin|drugs|pills), early refills, (escalating|increasing) doses,
    (buys|buying)~(pills|oxycodone)~street]
appearance_preoccupation:
  name: {zh: 过分关注外貌缺陷, en: Preoccupation with a flaw in appearance}
  zh: [(觉得|认为|坚信)~(鼻子|长相|容貌|脸)~(丑|畸形|难看), 反复照镜子, 多次整(容|形)]
  en: [(convinced|preoccupied|believes)~(nose|skin|face|appearance)~(ugly|deformed|hideous|too big),
    (mirror checking|checks mirror), multiple cosmetic (surgeries|procedures)]
