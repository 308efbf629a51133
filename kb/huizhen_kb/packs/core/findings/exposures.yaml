# Events and contacts behind the present illness.
recent_surgery:
  name: {zh: 近期手术, en: Recent surgery}
  kind: exposure
  zh: [术后(第|)(1|2|3|4|5|6|7|8|9|10|一|二|两|三|四|五|六|七)(天|日|周|小时), (天|日|周|小时)前~行~术,
    刚做(完|了|过)手术, (天|周)前~手术, (手术|术)后(数|几|半)(天|日|月|小时), 术后(次日|当天|当晚), 近期~手术史]
  en: [postoperative, postop, post op, (days|weeks|hours) after~(surgery|operation|replacement),
    recent~(surgery|operation), (surgery|operation|replacement)~(days|weeks) ago,
    (underwent|had)~(surgery|operation)~last (week|month),
    day (1|2|3|4|5|6|7|one|two|three|four|five) after~(surgery|operation), recovering from~(surgery|operation),
    (since|following) (surgery|operation), post surgical, (operated on|surgery) (yesterday|recently)]
recent_hospital_stay:
  name: {zh: 近期住院, en: Recent hospital stay}
  kind: exposure
  zh: [刚出院, 住院期间, 院内感染, 出院后, (天|周)前~出院, 住院第~天]
  en: [recently (hospitalised|discharged|admitted), recent (hospitalisation|admission), discharged~(days|weeks) ago,
    (in|out of) hospital~(last week|last month|recently), (hospitalised|inpatient)~(days|weeks) ago]
dental_procedure:
  name: {zh: 近期口腔操作, en: Recent dental procedure}
  kind: exposure
  zh: [拔牙, 洗牙, 根管治疗, 种(植|)牙, 补牙后]
  en: [dental (procedure|work|extraction|cleaning), tooth extraction, root canal, dental (surgery|implant)]
recent_infection:
  name: {zh: 前驱感染, en: Preceding infection}
  kind: exposure
  zh: [(天|周)前~感染, 感染后, 前驱感染史]
  en: [recent (infection|illness), (preceding|antecedent) (infection|illness),
    (getting over|got over|recovered from|recovering from)~(infection|illness|virus|bug),
    infection~(weeks|days) (ago|earlier|before)]
recent_respiratory_infection:
  name: {zh: 前驱上呼吸道感染, en: Preceding respiratory infection}
  kind: exposure
  parents: [recent_infection]
  zh: [(感冒|上感|上呼吸道感染)(后|之后|史|病史), (天|周|月)前~(感冒|上感|上呼吸道感染),
    (病前|发病前|起病前)~(感冒|上感|上呼吸道感染), (前几天|前些天|上周|前段时间|前阵子)~感冒, 感冒(刚|)好了,
    (周前|病前)~(咽痛|鼻塞|流涕)史]
  en: [recent~(cold|URI|URTI|respiratory infection|viral illness|viral infection|flu),
    (after|following) (cold|flu|URI|viral illness|viral infection|upper respiratory infection),
    (cold|URI|flu|respiratory infection|respiratory tract infection|viral illness|flu like illness)~(weeks|days) (ago|earlier|before|prior),
    (getting over|got over|recovered from|recovering from)~(cold|flu),
    (had|caught) (bad |head |)(cold|flu)~last (week|month), (began|started) (as|with|like) (head |common |)cold,
    (sore throat|tonsillitis|strep throat)~weeks (ago|earlier|before), preceded by~(cold|URI|viral)]
recent_gut_infection:
  name: {zh: 前驱肠道感染, en: Preceding gut infection}
  kind: exposure
  parents: [recent_infection]
  zh: [(周前|病前)~(腹泻|肠炎|拉肚子), 上周~(腹泻|拉肚子)]
  en: [recent (gastroenteritis|diarrhoeal illness|stomach bug),
    (gastroenteritis|diarrhoea|diarrhoeal illness)~weeks (ago|earlier|before),
    (diarrhoea|gastroenteritis|food poisoning|stomach bug|tummy bug)~last (week|month),
    (food poisoning|stomach bug|stomach flu|tummy bug)~weeks (ago|earlier|before)]
caught_chill:
  name: {zh: 受凉或淋雨后, en: After a chill}
  kind: exposure
  incidental: true
  zh: [受凉, 着凉, 淋雨, 受寒, 受风, 吹空调]
  en: [caught chill, caught in rain]
overwork:
  name: {zh: 过度劳累或熬夜, en: Overwork or lack of sleep}
  kind: exposure
  incidental: true
  zh: [过度劳累, 劳累过度, 熬夜, 过劳, 加班, 连续(工作|夜班), 休息不好, 睡眠不足]
  en: [overwork, sleep deprivation, sleep deprived, (working|work) long hours, all nighter, night shifts,
    burning candle]
strenuous_exercise:
  name: {zh: 剧烈运动后, en: After strenuous exercise}
  kind: exposure
  zh: [剧烈(运动|活动), 高强度(训练|运动), 马拉松, 军训, 长跑后, 大量运动, 健身后]
  en: [(strenuous|vigorous|intense) (exercise|workout|activity|training), marathon,
    (heavy|hard|gruelling) (workout|training|exercise), spin class, crossfit, triathlon]
alcohol_binge:
  name: {zh: 大量饮酒后, en: After an alcohol binge}
  kind: exposure
  zh: [大量饮酒, 饮酒过量, 喝醉了, 暴饮, 喝了(很多|不少|好多)酒, 酒局]
  en: [binge drinking, drinking binge, night of (heavy |)drinking, drank heavily, (big|heavy) night out,
    (weekend|evening) of (heavy |)drinking, drank (a lot|too much), bender]
missed_meal:
  name: {zh: 未进食或进食过少, en: Missed meals}
  kind: exposure
  zh: [未(进|吃)(早|午|晚|)(餐|饭), 没吃(早|午|晚|)饭, 禁食, 未进食, 没(来得及|顾上)吃, 未(按时|及时)(进餐|进食|吃饭),
    进食(推迟|延迟)]
  en: [(missed|skipped|skipping)~(meal|breakfast|lunch|dinner), not eaten, prolonged fast,
    (forgot to|did not|didn't) eat, (without|no) breakfast, (gone|went) without (food|eating)]
stopped_medication:
  name: {zh: 自行停药, en: Stopped or missed medication}
  kind: exposure
  zh: [停药, 停用, 漏服, 未(规律|按时)(服药|用药|治疗), 不规(律|则)(服药|用药|治疗), 中断治疗, 停服, 停(打|注射)胰岛素,
    自行(停|减)(量|服|用), (忘|忘记|没)(了|)吃药, 断药, 药(吃完|停)了]
  en: [(stopped|missed|discontinued|ran out of)~(medication|insulin|doses|steroid|tablets), noncompliant, non compliant,
    nonadherent, poor (adherence|compliance),
    (stopped|quit|not been|forgot|forgets) (taking|to take)~(medication|medicine|pills|tablets|insulin|prednisone|prednisolone|thyroxine),
    (skips|skipped|omitted)~(doses|insulin|pills|tablets), not taken~(medication|pills|tablets|insulin),
    (run|ran) out of~(medicine|prescription|inhaler)]
new_medication:
  name: {zh: 近期新用药物, en: New medication}
  kind: exposure
  zh: [(服药|用药|输液|注射|输注|静滴|皮试)(后|过程中), (服用|口服|注射|静滴|输注)~(青霉素|头孢|磺胺|别嘌醇)~后,
    新(加|换|用)~药, (刚|新)(开始|)(吃|服用)~药, 换药后出现, (天|周)前开始(服用|口服)]
  en: [new (medication|drug|medicine), (recently|just) (started|began)~(medication|taking|drug),
    after (taking|starting|receiving)~(medication|drug|penicillin|amoxicillin|antibiotic),
    (new|recently prescribed) (tablet|pill|prescription), (began|started) taking~(days|weeks) ago, first dose of,
    dose~(increased|doubled|changed), (was|been|recently) (started|commenced) on]
antibiotic_use:
  name: {zh: 近期使用抗生素, en: Recent antibiotics}
  kind: exposure
  zh: [(长期|大量|广谱)~(抗生素|抗菌药), 克林霉素]
  en: [(recent|course of|broad spectrum) antibiotic, clindamycin,
    (finished|completed|took|given|treated with)~antibiotics]
antibiotic_failure:
  name: {zh: 抗生素治疗无效, en: No response to antibiotics}
  kind: exposure
  zh: [(抗生素|抗感染|抗炎|消炎药|头孢|青霉素)~(无效|效果不佳|效果欠佳|无好转|未见好转|不见好),
    (抗生素|抗感染|抗菌|抗炎|消炎|头孢|青霉素|阿莫西林|阿奇霉素|左氧)~(不退|无明显好转|无明显改善|无改善|无缓解|未见缓解|未缓解|效果差|效差|疗效不佳|疗效欠佳|没用|不管用|没效果)]
  en: [(despite|unresponsive to|no response to|no improvement with|not improve with)~antibiotic,
    (antibiotics|amoxicillin|penicillin|azithromycin|cephalexin|doxycycline|augmentin)~(no difference|did nothing|not helped|not help|didn't help|no effect|ineffective|no improvement|without improvement|without relief|not worked|not work|no benefit),
    (failed|not responded to|not respond to|refractory to|not improved with|no better after|not cleared with)~(antibiotic|amoxicillin|penicillin),
    despite~(amoxicillin|penicillin|azithromycin)]
oxidant_exposure:
  name: {zh: 进食蚕豆或服氧化性药物, en: Fava beans or an oxidant drug}
  kind: exposure
  zh: [蚕豆, 胡豆, 伯氨喹, 樟脑丸, 磺胺(类|)药, 呋喃(唑酮|妥因)]
  en: [fava, broad beans, primaquine, nitrofurantoin, mothball]
allergen_exposure:
  name: {zh: 接触过敏原, en: Allergen exposure}
  kind: exposure
  zh: [(接触|吸入)~(花粉|过敏原|变应原|粉尘螨|猫|灰尘|尘螨), (吃|进食|食用)~(海鲜|虾|蟹|花生|坚果|芒果), 花粉, 尘螨,
    (吃|进食)~(鸡蛋|牛奶|菠萝|桃子|蚕蛹)后, 柳絮, 猫毛, 狗毛]
  en: [(ate|eating|after)~(peanut|nuts|shellfish|shrimp|seafood), pollen, dust mite, (cat|animal|pet) dander, allergen,
    latex, (contained|containing|traces of)~(peanut|nuts|sesame|shellfish),
    (ate|eating)~(prawns|crab|lobster|cashew|sesame|walnut), (around|near) (cats|dogs|horses), (mowing|cut) grass,
    ragweed]
sick_contact:
  name: {zh: 接触过类似患者, en: Contact with a similar illness}
  kind: exposure
  zh: [(同学|同事|家人|家中|班上|班里|幼儿园|学校|周围|同村|室友)~(类似|同样|相同|相似|发热|感冒),
    (类似|发热|流感|新冠|麻疹|水痘|腮腺炎|手足口病|传染病)(患者|病人|患儿|)接触,
    接触~(类似|发热|流感|新冠|麻疹|水痘|腮腺炎|手足口)~(患者|病人|患儿), 聚集性发病,
    (同学|同事|家人|家里人|同桌|小朋友|孩子|爱人|妻子|丈夫|舍友|工友|邻居)~(也有类似|也有同样|也发烧|也发热|也感冒|也咳嗽|也这样|都这样|也病了|有类似症状),
    (多人|数人|多名)~(发病|患病|发热|发烧), 被~传染, (当地|学校|班级)~流行, 密切接触者]
  en: [(sick|ill) contact,
    (classmates|coworkers|family members|roommate|sibling|brother|sister|friends|others|children)~(similar|same) (symptoms|illness),
    outbreak, contact with~(COVID|flu|measles|chickenpox|sick),
    (classmates|colleagues|coworkers|housemates|flatmates|roommate|partner|wife|husband|toddler|kids|children|son|daughter|friend|people|others|students|residents|family|class)~(had same|has same|have same|with same thing|similar symptoms|similar illness|also ill|also sick|also unwell|been ill|been sick|been unwell|off sick|came down with),
    (going|goes) (around|round)~(school|office|work|nursery|daycare|class),
    (bug|virus|illness|flu|something) going (around|round),
    (exposed to|exposure to|visited|cared for)~(someone|person|child|relative)~(ill|sick|fever|rash|cough),
    caught~from~(child|son|daughter|colleague|friend), close contact with,
    (several|other|many) (children|students|colleagues|residents|passengers)~(ill|sick|unwell),
    class~(been off|off sick|same thing)]
tuberculosis_contact:
  name: {zh: 结核接触史, en: Tuberculosis contact}
  kind: exposure
  zh: [结核(病|)(患者|病人|)(密切|)接触, 接触~结核, (父亲|母亲|祖父|爷爷|奶奶|家人|室友)~肺结核,
    (同学|同事|丈夫|妻子|外公|外婆)~(肺|)结核]
  en: [(TB|tuberculosis) (contact|exposure), (exposure to|exposed to|contact with)~(TB|tuberculosis),
    (lives|lived|living) with~(TB|tuberculosis), (roommate|cellmate|coworker|housemate)~(TB|tuberculosis)]
crowded_living:
  name: {zh: 集体居住或无家可归, en: Crowded living or homelessness}
  kind: exposure
  zh: [集体宿舍, 监狱, 卫生条件差, 流浪(汉|人员|者), 住校, 军营, 看守所, 工棚]
  en: [dormitory, dorm, barracks, prison, homeless, refugee camp, jail, inmate, (was|been|recently) incarcerated,
    (homeless|night) shelter, halls of residence, military recruit, overcrowded, sleeps rough, boarding school]
daycare:
  name: {zh: 上托幼机构, en: Attends daycare}
  kind: exposure
  zh: [幼儿园, 托儿所]
  en: [daycare, day care, nursery, kindergarten, preschool]
recent_travel:
  name: {zh: 近期旅行, en: Recent travel}
  kind: exposure
  zh: [旅游, 旅行, 出差, 出国, 回国, 外地(归来|回来), 境外, 国外(回来|归来|务工|打工), 度假, 自驾游, 援外]
  en: [travel, travelled, trip to, returned from, vacation, holiday in, abroad,
    (got|came|flew|arrived) (back|home) from~(trip|holiday|abroad|overseas|vacation), overseas, backpacking,
    (returning|returned) traveller, safari, (immigrated|emigrated|migrated) from, recent immigrant, Mexico, Egypt,
    Morocco, Middle East, cruise ship]
tropical_travel:
  name: {zh: 热带或疫区旅居, en: Travel to a tropical or endemic area}
  kind: exposure
  parents: [recent_travel]
  zh: [非洲, 东南亚, 缅甸, 泰国, 柬埔寨, 老挝, 越南, 印度, 印尼, 菲律宾, 南美, 西双版纳, 疟区, 疫区(旅居|居住|归来),
    (去|到)过疫区, 热带, 尼日利亚, 加纳, 肯尼亚, 安哥拉, 刚果, 几内亚, 赞比亚, 坦桑尼亚, 乌干达, 埃塞俄比亚, 苏丹,
    喀麦隆, 莫桑比克, 马来西亚, 新加坡, 巴基斯坦, 孟加拉, 尼泊尔, 斯里兰卡, 巴西, 秘鲁, 巴厘岛, 普吉岛, 中缅边境, 援非,
    (西|东|中)非]
  en: [Africa, Nigeria, Ghana, Kenya, Uganda, Tanzania, Congo, Sierra Leone, Liberia, India, Pakistan, Bangladesh,
    Thailand, Vietnam, Cambodia, Indonesia, Philippines, Southeast Asia, South America, Brazil, Caribbean, tropics,
    endemic (area|region), (in|from|to) Guinea, Papua, Cameroon, Senegal, Gambia, Mali, Burkina Faso, Ivory Coast,
    Benin, Togo, Gabon, Angola, Zambia, Zimbabwe, Malawi, Mozambique, Madagascar, Rwanda, Ethiopia, Somalia, Sudan,
    sub Saharan, South Asia, South East Asia, Nepal, Sri Lanka, Myanmar, Burma, Laos, Malaysia, Borneo, Bali, Singapore,
    Central America, Latin America, Amazon, Peru, Colombia, Venezuela, Ecuador, Bolivia, Guatemala, Honduras, Nicaragua,
    Costa Rica, El Salvador, Panama, Haiti, Dominican Republic, Cuba, Jamaica, Puerto Rico,
    tropical (country|region|area|island), rainforest, jungle, malaria (prophylaxis|tablets|pills)]
long_journey:
  name: {zh: 长途乘车或飞行, en: Long journey}
  kind: exposure
  zh: [长途(飞行|旅行|乘车|汽车|火车|驾驶|航班), 长时间(乘|坐)(飞机|车|火车), 坐了~小时~(飞机|火车|车), 长途(跋涉|坐车)]
  en: [long (haul|flight|drive|car ride|car journey|bus ride), hour (flight|drive), transatlantic flight,
    (flew|drove|flight|drive|journey)~(8|9|10|11|12|14|eight|ten|twelve) hours, road trip,
    (overnight|international|intercontinental) flight, (truck|lorry) driver]
pressure_change:
  name: {zh: 乘飞机或潜水后, en: After flying or diving}
  kind: exposure
  zh: [潜水, 飞机(下降|降落), 坐飞机后, (乘|坐)飞机时, 高压氧]
  en: [scuba, diving, after flying, plane~(descent|landing), (during|on) descent, (flight|plane)~(descending|landed),
    after (flight|dive)]
high_altitude:
  name: {zh: 进入高原, en: High altitude}
  kind: exposure
  zh: [高原, 高海拔, 进藏, 海拔~米, (到|去|抵达)(西藏|拉萨), 青藏]
  en: [altitude, (trek|trekking|climbing|ascended|ascent)~(metres|meters|feet|mountain), Himalaya, Kilimanjaro, Everest,
    Tibet, Andes mountains, Andean]
hot_environment:
  name: {zh: 高温环境, en: Hot environment}
  kind: exposure
  zh: [高温(环境|下|作业|天气|车间), 烈日, 炎热, 闷热, 酷暑, 暴晒, 大太阳, 太阳(下|底下), 三伏天, 桑拿, 锅炉房]
  en: [heat wave, heatwave, hot (day|humid|environment|sun), extreme heat,
    (working|running|playing|exercising|outside)~in (heat|sun), sauna, sweltering, (no|without) air conditioning,
    hot weather]
outdoor_exposure:
  name: {zh: 野外或草丛活动, en: Time in grass or woodland}
  kind: exposure
  zh: [野外, 草地, 草丛, 林区, 丛林, 露营, 采茶, 上山, 田间, 割草, 砍柴, 爬山, 山林, 果园, 茶园, 灌木, 采蘑菇, 郊游]
  en: [hiking, hike, camping, forest, tall grass, in woods, woodland, (long|high) grass, bushwalking,
    (deer|went|goes) hunting, forester, forestry, park ranger, gardener, scrubland, wooded (area|region|trail)]
farm_work:
  name: {zh: 务农, en: Farm work}
  kind: exposure
  zh: [农民, 下田, 干农活, 秋收, 茶农, 菜农, 果农, 种地, 农田, 田里]
  en: [farmer, farm worker, agricultural worker, (works|worked|lives|lived|working|helps)~farm, farmhand, farming,
    harvesting (rice|crops|wheat)]
freshwater_exposure:
  name: {zh: 疫水接触, en: Contact with flood or fresh water}
  kind: exposure
  zh: [疫水, 洪水, 抗洪, 稻田, (收割|割)(水|)稻, (湖|河|江|池塘)(里|中|水|边|)~(游泳|捕鱼|戏水|捕虾), 洞庭湖, 鄱阳湖,
    钉螺, 渔民, 下水道, (河|湖|塘|沟|溪)(里|中|水)~(洗澡|摸鱼|玩水|趟水), 涉水, 积水~(趟|蹚), 防汛, 插秧, 下(河|湖|塘)]
  en: [(fresh water|freshwater), floodwater, (swam|swimming|wading|rafting|kayaking)~(lake|river), rice (field|paddy),
    sewer, (swam|swim|waded|bathed|canoeing|paddling|fell)~(lake|river|pond|stream|canal|waterfall), stagnant water,
    sewage, white water, hot spring]
swimming:
  name: {zh: 游泳或耳内进水, en: Swimming or water in the ear}
  kind: exposure
  zh: [游泳, (耳|耳朵|耳道|耳内)进水, 泳池, 洗(头|澡)~进水]
  en: [swimming, swam, swimmer, water in ear, surfing, surfer, water polo, water~(got|trapped)~ear,
    (trains|plays|practises) in pool]
ear_picking:
  name: {zh: 挖耳, en: Ear picking}
  kind: exposure
  zh: [掏耳, 挖耳朵, 棉签, 采耳, 挖耳勺, 耳勺, 掏了~耳]
  en: [cotton (bud|swab), Q tip, (clean|poke|scratch)~ear~(bud|swab|hairpin|stick|key)]
nose_picking: {name: {zh: 挖鼻, en: Nose picking}, kind: exposure, zh: [抠鼻, 挖鼻孔], en: [pick nose]}
ear_blow:
  name: {zh: 耳部受击或爆震, en: Blow or blast to the ear}
  kind: exposure
  parents: [injury]
  zh: [掌掴, 耳光, 爆震, 耳(部|朵|)(外伤|被打|受伤), 鞭炮]
  en: [slap~ear, (blow|hit|struck)~ear]
swallowed_bone:
  name: {zh: 误咽鱼刺或骨片, en: Swallowed a fish bone}
  kind: exposure
  parents: [swallowed_foreign_body]
  zh: [吃鱼(时|后), (被|让)(鱼|)刺(卡|扎)]
  en: [fishbone, eating fish]
animal_contact:
  name: {zh: 动物接触史, en: Animal contact}
  kind: exposure
  zh: [动物接触, 接触动物, 宠物, 野生动物, 养狗, 养了~(狗|兔|龟), 饲养, 动物园]
  en: [contact with animals, animal exposure, bushmeat, (works|worked|working)~with animals, petting (zoo|farm),
    zookeeper, pet (shop|store|turtle|lizard|reptile|rabbit), (skinned|skinning|handled)~(rabbit|deer|animal|carcass)]
livestock_contact:
  name: {zh: 牛羊等家畜接触, en: Livestock contact}
  kind: exposure
  parents: [animal_contact]
  zh: [(养|放|宰|贩|接触|屠宰)(羊|牛), 牛羊, 羊群, 病(羊|牛|畜), 牧民, 牧区, 兽医, 屠宰, 接(羔|生羊), 皮毛加工, 养殖,
    宰杀~(牛|羊|猪), 病死~(牛|羊|猪), 放牧, 挤奶工, 羊(圈|场|羔|肉加工), 养猪, 畜牧, 奶牛, 家畜]
  en: [livestock, cattle, sheep, goat, veterinarian, abattoir, slaughterhouse, shepherd, animal hides, rancher,
    (dairy|pig|hog) (farm|farmer), (farm|barnyard) animals, herder, ranch, butcher, meatpacking, meat processing,
    wool (sorter|mill), tannery, (raises|keeps|slaughtered) pigs, lambing season, (helps|helped|assisted) with lambing,
    (milks|keeps|raises|herd of|works with) cows, newborn (lamb|calf), work~animals]
bird_contact:
  name: {zh: 禽鸟接触, en: Bird contact}
  kind: exposure
  parents: [animal_contact]
  zh: [活禽, 家禽, 鸽, 鹦鹉, 养(鸟|鸡|鸭), 病死(鸡|禽), 鸡场, 宰(鸡|鸭), 禽类]
  en: [poultry, pigeon, parrot, bird (droppings|keeper|exposure), (keeps|breeds|raises|pet)~(birds|chickens|ducks),
    budgie, budgerigar, parakeet, cockatiel, aviary, chicken (coop|farm)]
cat_contact:
  name: {zh: 猫接触或抓伤, en: Cat contact or scratch}
  kind: exposure
  parents: [animal_contact]
  zh: [养猫, 猫抓, 被猫, 流浪猫, 家(里|中)有猫, 猫(咬|挠), 逗猫, 猫砂, 小猫]
  en: [kitten, cat scratch, scratched by cat, (has|owns|pet) cat, cat litter, (stray|feral|new|adopted) cat,
    (bitten|clawed) by cat, litter (box|tray), cat owner]
rodent_contact:
  name: {zh: 鼠类接触, en: Rodent contact}
  kind: exposure
  parents: [animal_contact]
  zh: [老鼠, 鼠类, 有鼠, 鼠咬, 鼠(尿|粪), 旱獭, 鼠多, 鼠(洞|害|患|迹), 捕鼠, 田鼠, 家鼠]
  en: [rodent, rat, mice, mouse droppings, marmot, prairie dog, (mouse|rat|rodent) (infestation|urine), vermin,
    (cleaned|sweeping|swept)~(barn|shed|cabin)]
mosquito_exposure:
  name: {zh: 蚊虫叮咬, en: Mosquito bites}
  kind: exposure
  zh: [蚊(子|虫|)(叮|咬), 白蛉, 被蚊, 蚊子(多|很多)]
  en: [mosquito, sandfly, sand fly, (no|without) (bed |)net]
louse_flea_exposure:
  name: {zh: 虱蚤叮咬, en: Louse or flea bites}
  kind: exposure
  zh: [跳蚤, 体虱, 蚤咬]
  en: [flea, body lice]
raw_dairy:
  name: {zh: 饮生奶, en: Unpasteurised dairy}
  kind: exposure
  zh: [生(牛|羊|)奶, 未(经|)消毒~奶, 现挤~奶, 鲜羊奶, 未煮~奶]
  en: [unpasteurised, raw milk, (goat|goat's|sheep|sheep's) (milk|cheese), (homemade|fresh|soft|farm) cheese,
    queso fresco, milk straight from]
raw_food:
  name: {zh: 生食鱼肉, en: Raw or undercooked food}
  kind: exposure
  zh: [生鱼片, 鱼生, 生(吃|食)~(鱼|肉|蟹|虾), 未(煮|烤)熟, 醉(蟹|虾), 生蚝, 毛蚶, 半生, 刺身, 生腌, 生(皮|猪肉|牛肉|肝),
    涮(羊|)肉, (溪|石)蟹, 蝲蛄, 生螺, 福寿螺, 米猪肉, 半生不熟]
  en: [undercooked, raw (fish|meat|oyster|seafood|shellfish|pork|egg), sushi, sashimi, ceviche,
    rare (steak|beef|burger|meat), (pink|underdone) (chicken|burger|pork), raw (crab|crayfish|clam|mussel|beef|snail),
    (bear|wild boar|game) meat, oysters, steak tartare]
unsafe_food:
  name: {zh: 不洁饮食, en: Suspect food or water}
  kind: exposure
  zh: [不洁(食物|食|饮水), 饮食不洁, 吃~剩饭, 吃~变质, 吃~隔夜, 吃~不干净, 进食~剩饭, 进食~变质, 进食~隔夜, 进食~不干净,
    (喝|饮)生水, 路边摊, 大排档, (剩|隔夜)(菜|饭), 吃坏, 过期(食品|食物|牛奶), 馊了, 没洗~(水果|就吃), 井水, 河水]
  en: [(contaminated|spoiled|street|leftover) food, (contaminated|untreated|stream|well) water from,
    (contaminated|untreated) water, picnic, buffet, potluck, (reheated|leftover|left out)~(rice|chicken|meat),
    (street|roadside) (vendor|stall), (dodgy|suspect|expired) (food|takeaway|meal|meat),
    (drank|drinking)~(tap|stream|river|well|unfiltered|unboiled) water, (potato|egg) salad,
    unwashed (fruit|vegetables|salad), barbecue]
risky_sex:
  name: {zh: 不安全性行为, en: Unprotected or high-risk sex}
  kind: exposure
  zh: [不洁性(生活|交|接触|行为), 冶游, 高危性行为, 无保护性, 多(个|名)性伴, 性伴侣多, 嫖娼, 婚外性, 一夜情,
    (未|没|不)(用|戴|使用)(安全|避孕|)套, 非婚性, 商业性行为, 新(的|)性伴]
  en: [unprotected (sex|sexual|intercourse), (multiple|new|several|casual) (sexual |sex |)partner, sex worker,
    (inconsistent|without|not use|never uses|rarely uses) condom, condomless, one night stand, casual sex,
    sex~without (protection|condom), (condoms|protection)~(inconsistently|sometimes|occasionally),
    (does not|doesn't) use (protection|condom), (two|three|four|five|2|3|4|5|many) (sexual|sex) partners, prostitute,
    hookup, unsafe sex]
sex_between_men:
  name: {zh: 男男性行为, en: Sex between men}
  kind: exposure
  zh: [同性性(行为|接触|伴), 男同性恋, 男男]
  en: [MSM, sex with men, gay man, bisexual man, receptive anal]
needle_exposure:
  name: {zh: 针刺或纹身暴露, en: Needlestick or tattoo}
  kind: exposure
  zh: [针刺伤, 纹身, 文身, 不洁注射]
  en: [needlestick, needle stick, tattoo]
dirty_wound:
  name: {zh: 污染或深刺伤口, en: Dirty or puncture wound}
  kind: exposure
  parents: [wound]
  zh: [(铁钉|钉子|锈钉|木刺|竹签)~(刺|扎), 生锈, 伤口~(污染|泥土|较深), 未(经|予|)清创, 踩到~(钉|铁),
    (农具|锄头|镰刀)~(伤|割), 草木灰]
  en: [rusty, stepped on nail, (dirty|contaminated) wound, puncture wound, (trod|stood) on nail,
    (cut|wound|scratch)~(soil|manure|dirt), barbed wire, (thorn|splinter)~(hand|foot|finger)]
tampon_use:
  name: {zh: 使用卫生棉条或鼻腔填塞, en: Tampon or nasal packing}
  kind: exposure
  zh: [卫生棉条, 棉条]
  en: [tampon, nasal packing]
rodenticide_exposure:
  name: {zh: 鼠药接触, en: Rat poison exposure}
  kind: exposure
  zh: [(老|灭|)鼠药, 溴敌隆]
  en: [rat poison, rodenticide, brodifacoum]
tick_bite:
  name: {zh: 蜱叮咬, en: Tick bite}
  kind: exposure
  zh: [蜱(虫|)(叮|咬), 被蜱, 草爬子, 蜱虫, 扁虱]
  en: [bitten by tick, (removed|found|attached|engorged) tick, tick exposure, ticks, tick on, pulled~tick, deer tick]
onset_with_transfusion:
  name: {zh: 输血期间或刚输完后起病, en: Onset during a transfusion}
  kind: exposure
  parents: [transfusion]
  zh: [输血(过程中|时|中|开始后), 输血~(分钟|小时|ml)(后|时), 输(入|注)~(红细胞|血浆|全血)~(后|时)]
  en: [(minutes|hour|hours) (into|after)~transfusion, during~transfusion]
vehicle_motion:
  name: {zh: 乘车船时发作, en: Brought on by riding in a vehicle}
  kind: exposure
  zh: [(一|每次|每当)(坐|乘)(车|船), (坐|乘)(车|船)(时|就|后)~(晕|恶心|吐)]
  en: [(sick|nausea|nauseous|queasy|vomit)~(in car|on boat|on ferry|on bus|car rides|back seat), rough (sea|crossing)]
object_in_nose:
  name: {zh: 异物塞入鼻腔, en: Object put in the nose}
  kind: exposure
  zh: [(塞|放|捅)(入|进|到)~鼻, 鼻(腔|孔)(内|里)~(珠子|豆子|纸团|电池|玩具)]
  en: [(pushed|put|inserted|shoved)~(up|into) (nose|nostril), (bead|pea|battery|toy)~(nose|nostril)]
object_in_ear:
  name: {zh: 异物或昆虫入耳, en: Object or insect in the ear}
  kind: exposure
  zh: [(塞|飞|爬|钻|掉)(入|进|到)~耳, 耳(道|朵)(内|里)~(虫|珠子|豆子|棉球)]
  en: [(insect|bug|moth|cockroach|bead|pea)~(in|into) ear, (pushed|inserted)~into ear]
