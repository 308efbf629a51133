# How a complaint began, runs and feels. Each is attached to the nearest complaint.
sudden_onset:
  name: {zh: 突然起病, en: Sudden onset}
  kind: qualifier
  acute: true
  zh: [突发, 突然, 骤然, 骤起, 猛然, 忽然, 突感, 突觉, 一下子, 起病急骤, 急骤]
  en: [sudden, suddenly, abrupt, abruptly, acute onset, out of nowhere, out of blue]
gradual_onset:
  name: {zh: 缓慢起病, en: Gradual onset}
  kind: qualifier
  zh: [逐渐出现, 缓慢起病, 起病(隐匿|缓慢), 隐匿起病, 慢慢(出现|开始), 渐起]
  en: [gradual, gradually, insidious, insidiously, slow onset]
progressive:
  name: {zh: 进行性加重, en: Progressive}
  kind: qualifier
  zh: [进行性, 渐进性, (逐渐|日渐|逐年|逐步|渐|持续|不断)(加重|加剧|增大|长大|变大), 越来越(重|厉害|严重|大)]
  en: [progressive, progressively, (getting|gotten|got|become) worse, worsening over]
episodic:
  name: {zh: 阵发或反复发作, en: Comes and goes}
  kind: qualifier
  zh: [阵发性, 阵发, 间断, 间歇性, 发作性, 反复, 一阵(一|)阵, 时有时无, 时好时坏, 时轻时重]
  en: [intermittent, intermittently, episodic, recurrent, recurring, paroxysmal, comes and goes, on and off, off and on,
    (several|multiple|repeated|similar|previous|frequent) (episodes|attacks), bouts of]
constant:
  name: {zh: 持续性, en: Constant}
  kind: qualifier
  zh: [持续性, 持续不(缓解|止), 一直]
  en: [constant, constantly, continuous, persistent, unremitting, steady]
severe_pain:
  name: {zh: 剧烈疼痛, en: Severe pain}
  kind: qualifier
  zh: [剧痛, 剧烈~(痛|疼), (痛|疼)~(剧烈|难忍|难以忍受|不能忍受), (痛|疼)得(厉害|要命|受不了|打滚|不行),
    (特别|非常|好|很)(痛|疼), 辗转不安]
  en: [(severe|intense|extreme|terrible|worst)~(pain|ache|headache), (pain|headache)~(severe|intense), excruciating,
    unbearable, agonising, (8|9|10)/10, (8|9|10) out of 10]
mild_severity:
  name: {zh: 程度轻, en: Mild}
  kind: qualifier
  zh: [轻微, 程度(较|)轻, 可(以|)忍受, 尚能忍受]
  en: [mild, slight]
dull_pain:
  name: {zh: 隐痛或钝痛, en: Dull pain}
  kind: qualifier
  zh: [隐痛, 钝痛, 隐隐, 闷痛, 酸痛, 酸疼]
  en: [dull, gnawing]
distending_pain:
  name: {zh: 胀痛, en: Distending pain}
  kind: qualifier
  zh: [胀痛, 胀疼, 坠痛]
  en: [bursting (pain|sensation), dragging (pain|sensation|ache)]
sharp_pain:
  name: {zh: 刺痛或锐痛, en: Sharp pain}
  kind: qualifier
  zh: [刺痛, 锐痛, 针(刺|扎)样, 像针扎]
  en: [sharp, stabbing, piercing]
knife_like_pain:
  name: {zh: 刀割样痛, en: Knife-like pain}
  kind: qualifier
  parents: [severe_pain]
  zh: [刀割样, 刀割(般|一样), 刀绞样]
  en: [knife like, like knife]
colicky_pain:
  name: {zh: 绞痛, en: Colicky pain}
  kind: qualifier
  zh: [绞痛, 痉挛性(痛|疼痛), 拧着(痛|疼), 绞着(痛|疼)]
  en: [colicky, crampy, cramping, in waves, cramp like]
tearing_pain:
  name: {zh: 撕裂样痛, en: Tearing pain}
  kind: qualifier
  zh: [撕裂样, 撕裂(般|性|感), 撕扯样, 像(被|)撕(开|裂)]
  en: [tearing~(pain|sensation), pain~tearing, ripping]
crushing_pain:
  name: {zh: 压榨样痛, en: Crushing pain}
  kind: qualifier
  zh: [压榨(样|性|感), 压迫(样|感), 紧缩(样|性|感), (石头|重物|巨石)压, 压着(一块|块|)(大|)石头]
  en: [crushing, squeezing, pressure like, vice like, elephant~chest]
throbbing_pain:
  name: {zh: 搏动性痛, en: Throbbing pain}
  kind: qualifier
  zh: [跳痛, 搏动(性|样)~(痛|疼), 一跳一跳]
  en: [throbbing, pulsating~(pain|headache), pulsatile~(pain|headache), pounding~(pain|headache)]
electric_pain:
  name: {zh: 电击样痛, en: Electric or shooting pain}
  kind: qualifier
  zh: [(电击|触电|放电|闪电|过电)(样|感|般)]
  en: [(like|as if) electric shock, electric shock (pain|sensation|like), shock like, shooting, lancinating]
painless: {name: {zh: 无痛性, en: Painless}, kind: qualifier, zh: [无痛性, 无痛, 不痛不痒], en: [painless]}
symmetrical:
  name: {zh: 对称性, en: Symmetrical}
  kind: qualifier
  zh: [对称性, 对称分布]
  en: [symmetric, symmetrical, symmetrically]
migratory: {name: {zh: 游走性, en: Migratory}, kind: qualifier, zh: [游走性, 游走], en: [migratory, flitting]}
lasts_seconds:
  name: {zh: 每次数秒, en: Attacks last seconds}
  kind: qualifier
  zh: [(持续|每次|历时)~秒, 转瞬即逝]
  en: [last~seconds, less than minute, fleeting]
lasts_minutes:
  name: {zh: 每次数分钟, en: Attacks last minutes}
  kind: qualifier
  zh: [每次~分钟, 持续(约|)(数|几)分钟, 分钟~(缓解|消失|恢复)]
  en: [last~(few|several) minutes, (each|episode|attack)~minutes, (resolve|subside)~minutes]
self_limiting:
  name: {zh: 可自行缓解, en: Settles by itself}
  kind: qualifier
  zh: [自行(缓解|消失|好转|恢复|消退|停止), 一过性]
  en: [(resolve|subside|recover|stop)~(spontaneously|on own|completely), spontaneously resolve, transient,
    self limiting]
seasonal:
  name: {zh: 季节性, en: Seasonal}
  kind: qualifier
  zh: [季节性, 每年(春|秋)(季|天), 春秋(季|两季), 换季]
  en: [seasonal, (every|each|in|during) spring, pollen season]
since_childhood:
  name: {zh: 自幼即有, en: Since childhood or birth}
  kind: qualifier
  zh: [自幼, 从小, 生后即, 出生(后|时)(即|就)]
  en: [since (childhood|birth|infancy)]
