# Vital signs in words. Their numbers are judged by analytes/vitals.yaml.
fever:
  name: {zh: 发热, en: Fever}
  zh: [发烧, 发高热, 法烧, 发骚, 发少了, 发绕, 发熱, 发了烧, 发过烧, 发着烧, 发起烧, 发点烧, 发个烧,
    (有点|有些|有一点|还在|还是|一直|一直在|又|反复|开始|还有点|总是|老是|继续|仍然|还|再|在|有)烧,
    烧(了|到|至|起来|上来|上去|得厉害|的厉害), (烧|热)(不退|未退|没退|退不下|退不了), 不退烧, 退不了烧, 退烧, 退热后,
    热退, 烧退, (体温|温度)(又|再次|明显|有点|稍|略|)(升高|增高|上升|偏高), 体温(高|反复|不降|波动|异常),
    (身上|浑身|全身|身体|身子|额头|脑门)(很|好|有点|摸着|摸起来|)(发烫|烫|滚烫), 身热, 壮热, 热峰, 热程,
    中(度|等度|等)(发热|热), 烧, 退热]
  en: [febrile, pyrexia, pyrexial, feverish, feverishness, feaver, fevor, fevre,
    (raised|elevated|increased|high|running|run|spiking) (temperature|temp), (has|have|had|got|having) temperature,
    temperature (is|was|went|goes) (up|high|raised|elevated), temperature spike, burning up,
    (feel|felt) hot and (cold|shivery), forehead~hot, tactile (temperature|temp),
    (with|has|have|had|running) temperature]
  zh_normal: [体温(均|基本|一直|)正常, 体温(不高|平稳|平), 温度正常]
  en_normal: [afebrile, apyrexial, apyrexic, normothermic, normal temperature, temperature (is|was|) normal]
  hpo: HP:0001945
high_fever:
  name: {zh: 高热, en: High fever}
  parents: [fever]
  zh: [高烧, 发高烧, 发了高烧, 高度发热, 烧得(很高|烫手), 体温(很|特别|非常)高]
  en: [(high grade|very high|spiking|raging|severe) fever, very high (temperature|temp),
    high grade (pyrexia|temperature)]
hyperpyrexia:
  name: {zh: 超高热, en: Hyperpyrexia}
  kind: sign
  parents: [high_fever]
  zh: [过高热, 体温过高]
  en: [hyperthermia, hyperthermic]
  hpo: HP:0033031
low_grade_fever:
  name: {zh: 低热, en: Low-grade fever}
  parents: [fever]
  zh: [低烧, 发低烧, 微热, 微烧, (轻微|轻度|低度)(发热|发烧)]
  en: [(mild|slight|low|little) fever, (slight|low grade|mild) (temperature|temp|pyrexia), subfebrile]
  hpo: HP:0011134
hypothermia:
  name: {zh: 低体温, en: Hypothermia}
  kind: sign
  zh: [体温(不升|过低|偏低|低下)]
  en: [hypothermic, (low|subnormal) (body|core|) temperature]
  hpo: HP:0002045
tachycardia:
  name: {zh: 心动过速, en: Tachycardia}
  kind: sign
  zh: [(心率|脉率|脉搏)(明显|稍|略|较|很|)(增快|加快|偏快|过快|快), 脉(速|快|数), 脉搏(细速|细数)]
  en: [tachycardic, (rapid|fast|elevated|increased|raised|high) (pulse|heart rate),
    (pulse|heart rate) (is|was) (rapid|fast|elevated|high)]
  zh_normal: [心率正常, 生命体征(平稳|正常|稳定)]
  en_normal: [(normal|regular) (heart|pulse) rate, regular rate,
    (vitals|vital signs) (are|were|) (normal|stable|within normal limits|unremarkable), normal (vitals|vital signs)]
  hpo: HP:0001649
severe_tachycardia:
  name: {zh: 显著心动过速, en: Marked tachycardia}
  kind: sign
  parents: [tachycardia]
  zh: [心率极快]
  en: [(severe|extreme) tachycardia]
bradycardia:
  name: {zh: 心动过缓, en: Bradycardia}
  kind: sign
  zh: [(心率|脉率|脉搏|心跳)(明显|稍|略|较|很|)(减慢|偏慢|过慢|缓慢|慢), 缓脉]
  en: [bradycardic, (slow|low) (pulse|heart rate|heartbeat), (pulse|heart rate) (is|was) slow]
  zh_normal: [心率正常, 生命体征(平稳|正常|稳定)]
  en_normal: [(normal|regular) (heart|pulse) rate, regular rate,
    (vitals|vital signs) (are|were|) (normal|stable|within normal limits|unremarkable), normal (vitals|vital signs)]
  hpo: HP:0001662
severe_bradycardia:
  name: {zh: 显著心动过缓, en: Marked bradycardia}
  kind: sign
  parents: [bradycardia]
  zh: [严重心动过缓]
  en: [(severe|profound) bradycardia]
tachypnoea:
  name: {zh: 呼吸频率增快, en: Tachypnoea}
  kind: sign
  zh: [呼吸(明显|稍|略|较|很|)(急促|增快|加快|浅快|频快|过速|快|促)]
  en: [tachypnoeic, tachypneic, (rapid|fast|quick) (breathing|respiration), breathing (fast|rapidly|quickly),
    (increased|raised|elevated) respiratory rate]
  zh_normal: [呼吸(平稳|平顺|频率正常), 生命体征(平稳|正常|稳定)]
  en_normal: [normal respiratory rate,
    (vitals|vital signs) (are|were|) (normal|stable|within normal limits|unremarkable), normal (vitals|vital signs),
    (is not|isn't|he's not|she's not|and not|no longer) breathing (fast|quickly|rapidly|hard|heavily)]
  hpo: HP:0002789
severe_tachypnoea:
  name: {zh: 呼吸频率显著增快, en: Marked tachypnoea}
  kind: sign
  parents: [tachypnoea]
  zh: [呼吸极度急促]
  en: [severe tachypnoea]
hypotension:
  name: {zh: 低血压, en: Hypotension}
  kind: sign
  zh: [血压(明显|进行性|持续|)(下降|降低|偏低|过低|低), 血压(测不出|测不到)]
  en: [hypotensive, low (blood pressure|BP), (blood pressure|BP) (is|was|) (low|unrecordable|dropped),
    (drop|fall) in (blood pressure|BP)]
  zh_normal: [血压(正常|平稳), 生命体征(平稳|正常|稳定)]
  en_normal: [normotensive, normal (blood pressure|BP), (blood pressure|BP) (is|was|) normal, haemodynamically stable,
    (vitals|vital signs) (are|were|) (normal|stable|within normal limits|unremarkable), normal (vitals|vital signs)]
  hpo: HP:0002615
high_blood_pressure:
  name: {zh: 血压升高, en: Raised blood pressure}
  kind: sign
  incidental: true
  zh: [血压(明显|轻度|持续|有点|)(增高|升高|偏高|高)]
  en: [(elevated|increased) (blood pressure|BP), raised BP, (blood pressure|BP) (is|was|) (high|elevated|raised)]
  zh_normal: [血压(正常|不高)]
  en_normal: [normotensive, normal (blood pressure|BP), (blood pressure|BP) (is|was|) normal]
severe_hypertension:
  name: {zh: 血压重度升高, en: Severely raised blood pressure}
  kind: sign
  parents: [high_blood_pressure]
  zh: [血压(急剧|显著|骤然)(升高|增高), 血压骤升]
  en: [severe hypertension, (markedly|severely) (elevated blood pressure|hypertensive), very high blood pressure]
hypoxaemia:
  name: {zh: 低氧血症, en: Hypoxaemia}
  kind: sign
  zh: [低氧, 血氧(低|不好)]
  en: [hypoxaemic, hypoxia, hypoxic, desaturation, desaturating, low oxygen, (requiring|needs) (supplemental|) oxygen]
  hpo: HP:0012418
severe_hypoxaemia:
  name: {zh: 重度低氧血症, en: Severe hypoxaemia}
  kind: sign
  parents: [hypoxaemia]
  zh: [(严重|顽固性|难治性)低氧(血症|)]
  en: [(severe|refractory|profound) (hypoxaemia|hypoxia)]
