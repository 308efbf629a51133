newborn:
  name: {zh: 新生儿, en: Newborn}
  kind: history
  zh: [(生后|出生|出生后)(第|)(1|2|3|4|5|6|7|8|9|10|11|12|13|14|15|16|17|18|19|20|21|22|23|24|25|26|27|28|一|两|三|半)(天|日|小时|分钟),
    日龄, 刚出生, 未满月, 没满月]
  en: [neonate, (day|days|hour|hours) old (boy|girl|infant|baby|male|female), (hours|minutes|shortly|soon) after birth,
    day of life]
  incidental: true
born_preterm:
  name: {zh: 早产儿, en: Born preterm}
  kind: history
  zh: [胎龄(24|25|26|27|28|29|30|31|32|33|34|35|36)(周|+),
    (孕|妊娠)(24|25|26|27|28|29|30|31|32|33|34|35|36)~(早产|出生|娩出), 早产(出生|娩出), (极|超|)低出生体重, 未成熟儿]
  en: [(premature|preterm) (infant|baby|newborn|neonate|birth), born (prematurely|preterm|premature),
    (born|delivered) at (24|25|26|27|28|29|30|31|32|33|34|35|36) weeks, prematurity, low birth weight]
born_at_term:
  name: {zh: 足月儿, en: Born at term}
  kind: history
  zh: [足月(顺产|出生|产|剖宫产|新生儿|分娩), 胎龄(37|38|39|40|41)(周|+), 孕(37|38|39|40|41)~(顺产|出生|娩出)]
  en: [(born|delivered) at (full |)term, (term|full term) (infant|baby|newborn|neonate),
    (born|delivered) at (37|38|39|40|41) weeks]
  incidental: true
born_post_term:
  name: {zh: 过期产儿, en: Born post-term}
  kind: history
  zh: [过期产, 胎龄(42|43)(周|+)]
  en: [(post term|postterm|post dates) (infant|baby|newborn), (born|delivered) at (42|43) weeks]
born_by_caesarean:
  name: {zh: 剖宫产出生, en: Born by caesarean}
  kind: history
  zh: [剖(宫|腹)产(儿|娩出|出生)]
  en: [(born|delivered) (by|via)~(caesarean|cesarean|C section)]
  incidental: true
birth_asphyxia:
  name: {zh: 出生窒息, en: Birth asphyxia}
  kind: exposure
  zh: [(出生时|生后|产时|围产期|新生儿|重度|轻度)(有|)窒息, 窒息(复苏|抢救), 生后(不哭|无哭声),
    (Apgar|阿氏)(评分|)~(1|2|3|4|5|6)分, 宫内(窘迫|缺氧), 脐带(绕颈|脱垂)]
  en: [perinatal (asphyxia|hypoxia), low Apgar, Apgar (score|scores) (of|were|was|are) (1|2|3|4|5),
    (required|needed) resuscitation at birth, (cord prolapse|nuchal cord)]
maternal_diabetes:
  name: {zh: 糖尿病母亲所生婴儿, en: Infant of a diabetic mother}
  kind: history
  zh: [糖尿病母亲, (母|母亲|其母)(孕期|妊娠期|有妊娠期|患妊娠期)~糖尿病]
  en: [(diabetic mother|maternal diabetes)]
maternal_peripartum_infection:
  name: {zh: 母亲产时感染, en: Maternal infection around birth}
  kind: exposure
  zh: [(母|母亲)~(产前|产时|分娩前)~(发热|感染), B族链球菌, GBS阳性, (不洁|旧法|家中)接生]
  en: [maternal (fever|infection), group B (strep|streptococcus), (home birth|delivered at home)]
blood_group_incompatibility:
  name: {zh: 母婴血型不合, en: Mother and baby blood group mismatch}
  kind: lab
  zh: [(母|母亲|其母|妈妈)(血型|)(为|是|)(O型|Rh阴性), (ABO|Rh|母子)血型不合, (抗体释放|游离抗体)试验阳性]
  en: [(ABO|Rh|rhesus) incompatibility, mother~(Rh negative|blood group O|blood type O|rhesus negative)]
breastfed:
  name: {zh: 母乳喂养, en: Breastfed}
  kind: history
  zh: [纯母乳, 吃母乳]
  en: [exclusively breastfed, breast fed]
  incidental: true
formula_fed:
  name: {zh: 人工喂养, en: Formula-fed}
  kind: history
  zh: [(配方奶|奶粉|牛奶|牛乳|混合)喂养, (添加|改吃|吃|喝)(了|)(奶粉|配方奶)]
  en: [bottle fed, (cow's milk|cow milk|infant) formula, (started|switched to) formula]
  incidental: true
inadequate_infant_diet:
  name: {zh: 喂养不当, en: Inadequate infant diet}
  kind: history
  zh: [(未|没有|没)(及时|按时|)(添加|加)辅食, 辅食添加(不足|晚|不及时), (米糊|米汤|米粉|淀粉|稀粥)(喂养|为主), 母乳不足,
    奶量不足]
  en: [(diluted|watered down) formula, (delayed|late) weaning, inadequate (feeding|milk supply)]
no_vitamin_d_supplement:
  name: {zh: 未补充维生素D或少晒太阳, en: No vitamin D or little sunlight}
  kind: history
  zh: [(未|没有|没)(规律|常规|)(补充|添加|服用|服|加|吃|补)(过|)(维生素D|鱼肝油|维生素AD|维D),
    (户外活动|日照|晒太阳)(较|很|)(少|不足), (很少|不常)(晒太阳|户外活动|出门), 冬季出生]
  en: [(no|without|not received) vitamin D, (little|limited|minimal|lack of) (sun|sunlight) exposure]
poor_feeding:
  name: {zh: 吃奶差, en: Poor feeding}
  zh: [拒(奶|乳), 不(吃|肯吃|爱吃|愿吃|愿意吃|想吃|喝|肯喝|爱喝|好好吃)奶,
    (吃奶|纳奶|吮乳|进奶|喝奶|吸奶)(量|)(明显|较前|)(差|少|减少|欠佳|不好|下降|不佳|无力|慢|费力),
    奶量(明显|较前|)(减少|下降|少|减半), 喂养困难, (吸吮|吮吸)(无力|差|力弱|弱), 厌奶, 奶(也|都)不(吃|喝),
    (吃|喝)奶(比平时|也)(少|不好), 纳乳(差|减少|欠佳), 少吃少(哭|动)]
  en: [(feeding|feeds|fed|nursing) poorly,
    (refuse|refusing|refusal) (to feed|feeds|feeding|bottle|to nurse|breast milk), not (feeding|nursing),
    (decreased|reduced) (feeding|feeds), (difficulty|trouble) (feeding|with feeds), feeding (difficulty|problem),
    (poor|weak) suck, off feeds, (taking|takes|drinking|finishing)~(half|less|fewer)~(bottles|feeds|milk|formula),
    (suck|feed|latch) (weakly|slowly),
    (not interested|lost interest|little interest|no interest) in (feeding|feeds|milk),
    (won't|will not|reluctant to) (feed|nurse|latch), off (milk|bottle),
    (tires|tiring|sweats) (during|with|while) (feeds|feeding)]
  zh_normal: [(吃奶|纳奶|吮乳|喝奶)(好|可|正常|尚可|良好|有力|佳), 吸吮有力]
  en_normal: [(feeding|feeds|nursing) (well|normally)]
  hpo: HP:0011968
infant_lethargy:
  name: {zh: 反应低下, en: Listless infant}
  zh: [反应(差|欠佳|较差|稍差), 少哭, 不哭不(动|闹), 不吃不哭, (蔫|蔫蔫的|发蔫|打蔫), 没精神玩, 不(爱|愿)玩,
    哭声(弱|低|低弱|微弱|小|无力), 精神反应(差|欠佳|弱|稍差), 少哭少动]
  en: [listless, (weak|feeble) cry, less (active|responsive|playful) than usual, not interacting,
    difficult to wake for feeds, (baby|infant)~(sleepy|lethargic|not himself|not herself|less alert),
    (sleepier|quieter) than usual, floppy and sleepy]
  zh_normal: [反应(好|可|良好|尚可), 哭声(响亮|有力|洪亮)]
infant_crying:
  name: {zh: 哭闹不安, en: Excessive crying}
  zh: [哭闹, 哭吵, 吵闹不安, (一直|总是|老是|不停地|不停)哭闹, 哄不(好|住), (难以|不易|无法)安抚, 闹人,
    (宝宝|孩子|小孩)~(一直哭|老哭|总哭|爱哭|哭个不停), 闹腾, 易激惹~哭, (一直|总是|老是|老|就|会|又)哭, 哭个不停,
    又哭又闹, 哭得厉害, 哭了, (宝宝|孩子|小孩)~(总哭|爱哭)]
  en: [inconsolable, inconsolably, fussy, fussiness, (cries|crying) (constantly|excessively|for hours|nonstop),
    (persistent|constant) crying, (cannot|can't) be (consoled|soothed),
    (baby|infant|newborn)~(unsettled|irritable|screaming), (unsettled|grizzly)~(feeds|nappies|night),
    (won't|will not) (settle|stop crying), (hard|difficult) to (settle|console|soothe)]
  zh_normal: [不哭(不闹|闹|)]
paroxysmal_crying:
  name: {zh: 阵发性哭闹, en: Bouts of screaming}
  parents: [infant_crying]
  zh: [(阵发性|阵阵|间歇性|间断|阵发|一阵一阵|一阵阵)(地|的|剧烈|)(哭闹|哭吵|大哭|哭), 哭一阵~(停|好)一阵, 哭一阵,
    一阵一阵~哭]
  en: [(episodes|bouts|spells|paroxysms) of~(crying|screaming), (intermittent|episodic|paroxysmal)~(crying|screaming),
    crying episodes, (screams|cries|screaming)~every~minutes, sudden~(screaming|crying)~(attacks|fits|spells)]
draws_up_legs:
  name: {zh: 哭时双腿蜷曲, en: Drawing up the legs}
  zh: [(双腿|两腿|双下肢|小腿)(向腹部|)(蜷曲|蜷缩|卷曲|蜷起), 屈膝缩腹, 蜷(着|)腿, 蹬腿]
  en: [(draw|drawing|draws|pull|drew)~(legs|knees)~(up|chest|abdomen), (draw|drawing|pull) up (legs|knees)]
evening_crying:
  name: {zh: 傍晚定时哭闹, en: Crying at the same time each evening}
  parents: [infant_crying]
  zh: [(傍晚|黄昏|每晚|每天晚上|固定时间)~哭]
  en: [(crying|cries|cry)~(evening|late afternoon|same time)]
night_startling:
  name: {zh: 夜惊夜啼, en: "Restless, startling sleep in an infant"}
  zh: [夜惊, 夜啼, 易惊, (夜间|夜里|晚上|半夜)(易|常|经常|总是|爱|)(哭闹|惊哭|啼哭), 惊跳,
    睡(觉|眠)(不安|不踏实|不安稳)]
  en: [(cries|crying) at night, jitteriness]
high_pitched_cry:
  name: {zh: 哭声尖直, en: High-pitched cry}
  kind: sign
  zh: [脑性尖叫, 尖声哭, 哭声(高尖|尖|高调), 尖叫样哭]
  en: [shrill cry]
  hpo: HP:0025430
well_between_episodes:
  name: {zh: 患儿一般情况良好, en: Child otherwise well and thriving}
  kind: sign
  zh: [玩耍如常, 能吃能(睡|玩), 体重增长(良好|正常|满意), 生长发育(正常|良好), (间歇期|不哭时)~(如常|安静|正常)]
  en: [thriving, gaining weight (well|normally|appropriately), (well|normal|playful|happy) between episodes,
    normal growth and development]
  incidental: true
milk_regurgitation:
  name: {zh: 吐奶, en: Bringing up milk}
  parents: [vomiting]
  zh: [(溢|呕|漾|喷)奶, 吐乳, (呕吐|吐出|呕吐物)~(奶汁|奶块|奶瓣|乳凝块|奶液|乳汁), (吃|喝|喂)(完|)奶(后|就)~吐,
    吐(出|的是)奶]
  en: [spit up, spitting up, posseting, (vomit|vomiting) after (feeding|feeds|each feed|every feed), curdled milk,
    (bring|brings|brought) up~(milk|feeds), (milk|feeds)~(comes back|back up)]
choking_on_milk:
  name: {zh: 呛奶, en: Choking on feeds}
  zh: [(吃奶|喂奶|喝奶)(时|)(呛咳|易呛), 呛乳]
  en: [(choke|choking|cough) (with|during) feeds]
frothing_infant: {name: {zh: 口吐泡泡, en: Frothy bubbles at the lips}, zh: [吐泡泡, 吐沫], en: [blowing bubbles]}
hungry_after_vomiting:
  name: {zh: 吐后仍有强烈食欲, en: Hungry straight after vomiting}
  zh: [吐(后|完)~(求食|觅食|想吃|要吃|饥饿|食欲), 吐(了|后|完)(还|又|仍)(要|想|能)吃]
  en: [hungry (vomiter|after vomiting), (eager|wants|demands) to (feed|be fed)~(after|afterwards),
    (hungry|hungrily)~(after|afterwards)~(vomit|emesis|episode), (remains|appears|seems|always) hungry,
    (feed|eat|nurse) again~(straight|immediately|right), (still|seems|is) hungry~(after|afterwards)]
olive_mass:
  name: {zh: 右上腹橄榄样包块, en: Olive-shaped mass}
  kind: sign
  parents: [upper_abdomen_mass]
  en: [olive (shaped|like|sized), palpable olive]
  zh: [(橄榄|枣核)(样|形|状|大小)~(包块|肿块|肿物)]
pyloric_muscle_thickened:
  name: {zh: 幽门肌层增厚, en: "Thick, long pylorus"}
  kind: imaging
  zh: [幽门(环|)肌(层|)~(厚|肥厚), 幽门管~(延长|细长|长度)]
  en: [(thickened|elongated|hypertrophied) (pylorus|pyloric muscle|pyloric channel), pyloric muscle thickness]
sausage_mass:
  name: {zh: 腹部腊肠样包块, en: Sausage-shaped abdominal mass}
  kind: sign
  parents: [abdomen_mass]
  zh: [(腊肠|香肠)(样|形|状)(包块|肿块|肿物), 右下腹(有|)空虚]
  en: [sausage (shaped|like)~mass, Dance sign]
bowel_target_sign:
  name: {zh: 肠管同心圆征, en: Target sign in the bowel}
  kind: imaging
  zh: [套筒征, 假肾征, 靶环(征|状), (灌肠|结肠)~(杯口|弹簧), 同心圆(征|样包块|状包块), (超声|彩超|B超|腹)~同心圆]
  en: [(doughnut|donut|pseudokidney) sign, (ultrasound|ultrasonography|sonography)~target (sign|lesion), coiled spring]
delayed_meconium:
  name: {zh: 胎便排出延迟, en: Delayed meconium}
  zh: [胎(便|粪)(排出|排泄|排尽|)(延迟|延缓|迟), (未|没有|没|不|无)(排|解|排出)胎(便|粪)]
  en: [(failure|failed) to pass meconium, (delayed|late) passage of meconium, not passed meconium]
explosive_stool_on_examination:
  name: {zh: 肛查后爆破样排气排便, en: Explosive stool after rectal examination}
  kind: sign
  zh: [(爆破|爆炸|喷射)(样|式|性)排(气|便), (拔指|退指|手指退出|拔出手指)~(大量|排出), 直肠壶腹(部|)空虚, 裹手感]
  en: [(explosive|expulsion|gush)~(stool|gas)~(rectal|finger), (squirt|blast) sign]
colonic_transition_zone:
  name: {zh: 结肠移行段, en: Colonic transition zone}
  kind: imaging
  zh: [(痉挛段|移行段|狭窄段)~扩张, 神经节细胞(缺如|缺乏), (未见|无)神经节细胞, 直肠肛(门|管)抑制反射(消失|缺如),
    钡剂(潴留|残留)]
  en: [(rectosigmoid|colonic) transition, (absence of|absent|no) ganglion cells, aganglionic,
    narrow~(rectum|rectosigmoid)~dilated]
malrotation_imaging:
  name: {zh: 双泡征或肠系膜漩涡征, en: Double bubble or mesenteric whirl}
  kind: imaging
  zh: [双(气|)泡征, 肠系膜~(漩涡|旋涡|位置异常), (回盲部|盲肠|屈氏韧带)~(位置异常|位于上腹), 空肠~(右侧腹|螺旋)]
  en: [double bubble, corkscrew (duodenum|appearance), ligament of Treitz~(right|abnormal)]
meckel_scan_positive:
  name: {zh: 核素显像见异位胃黏膜, en: Ectopic gastric mucosa on scanning}
  kind: imaging
  zh: [异位胃(黏|粘)膜, (锝|99mTc|核素)~(腹|脐)~浓聚]
  en: [ectopic gastric (mucosa|tissue), (pertechnetate|Meckel) scan]
mesenteric_nodes_enlarged:
  name: {zh: 肠系膜淋巴结肿大, en: Enlarged mesenteric nodes}
  kind: imaging
  zh: [(肠系膜|肠间|腹腔|脐周)~淋巴结(肿大|增大|回声|显示|可见), 肠系膜~(肿大|多发|多个)淋巴结,
    (腹腔|脐周|肠间|右下腹)(内|)(可|)(见|探及)~淋巴结]
  en: [mesenteric lymphadenopathy, enlarged mesenteric lymph nodes]
sunken_fontanelle:
  name: {zh: 前囟凹陷, en: Sunken fontanelle}
  kind: sign
  parents: [dehydration]
  zh: [(前囟|囟门)(稍|略|明显|轻度|深|)(凹|下陷|塌陷), 前囟~眼(窝|眶)~凹陷, 哭(时|)(无泪|泪少|少泪|没有眼泪|没眼泪),
    哭~(没什么|没有|无|少)(眼泪|泪)]
  en: [(sunken|depressed) (anterior |)(fontanelle|fontanel|soft spot), (fontanelle|fontanel)~(sunken|depressed),
    (no|without|few) tears, soft spot~(sunken|dipped)]
  zh_normal: [前囟(平软|平坦|平)]
  en_normal: [(fontanelle|fontanel)~(flat|soft)]
  hpo: HP:6000084
bulging_fontanelle:
  name: {zh: 前囟隆起, en: Bulging fontanelle}
  kind: sign
  zh: [(前囟|囟门)(稍|略|明显|)(饱满|膨隆|紧张|凸起|鼓起|张力高|张力增高|突出)]
  en: [(bulging|tense|full) (anterior |)(fontanelle|fontanel|soft spot), (fontanelle|fontanel)~(bulging|tense)]
  zh_normal: [前囟(平软|平坦|平)]
  en_normal: [(fontanelle|fontanel)~(flat|soft)]
  hpo: HP:6000647
wide_fontanelle:
  name: {zh: 前囟增大或迟闭, en: Wide or late-closing fontanelle}
  kind: sign
  zh: [(前囟|囟门|后囟)(闭合延迟|闭合晚|迟闭|晚闭|大|宽大|增大|过大|未闭)]
  en: [(large|wide|enlarged) (anterior |posterior |)(fontanelle|fontanel), delayed (fontanelle|fontanel) closure]
weak_primitive_reflexes:
  name: {zh: 原始反射减弱, en: Weak primitive reflexes}
  kind: sign
  zh: [(拥抱|吸吮|觅食|握持|原始)反射(均|)(减弱|消失|弱|未引出|不完全|引不出)]
  en: [(absent|weak|poor|diminished) (Moro|suck|rooting|grasp) reflex]
  zh_normal: [原始反射(存在|正常|可引出)]
neonatal_jaundice_sign:
  name: {zh: 生后皮肤黄染, en: Jaundice in a newborn}
  parents: [jaundice]
  zh: [(生后|出生后)~(黄染|黄疸|发黄), (宝宝|新生儿|婴儿)~(黄疸|发黄), 新生儿黄疸, 经皮(胆红素|测胆), 黄疸(值|指数),
    经皮(黄疸|胆)]
  en: [neonatal jaundice, (baby|newborn|infant)~(yellow|jaundiced)]
jaundice_first_day:
  name: {zh: 生后24小时内黄疸, en: Jaundice on the first day of life}
  parents: [neonatal_jaundice_sign]
  zh: [(生后|出生后|出生)(第1天|第一天|当天|1天内|数小时)~(黄染|黄疸|发黄),
    (生后|出生后|出生)(2|3|4|5|6|7|8|9|10|11|12|13|14|15|16|17|18|19|20|21|22|23|24)(小时|h)~(黄染|黄疸|发黄)]
  en: [jaundice~(first 24 hours|first day of life|hours after birth)]
jaundice_day_two_to_four:
  name: {zh: 生后2至4天出现黄疸, en: Jaundice from the second to fourth day}
  parents: [neonatal_jaundice_sign]
  zh: [(生后|出生后|出生)(第|)(2|3|4|二|三|两|2-3)(天|日)~(黄染|黄疸|发黄)]
  en: [(jaundice|yellow)~(second|third|fourth) day]
prolonged_neonatal_jaundice:
  name: {zh: 黄疸持续不退, en: Prolonged neonatal jaundice}
  parents: [neonatal_jaundice_sign]
  zh: [(黄疸|黄染)~(不退|未退|退而复现|消退延迟|迟迟|未消退|没退)]
  en: [(prolonged|persistent) jaundice]
  hpo: HP:0006579
jaundiced_palms_soles:
  name: {zh: 黄染达四肢及手足心, en: Jaundice reaching the palms and soles}
  kind: sign
  parents: [jaundice]
  zh: [(手足心|手心|足心|脚心|足底)~(黄染|发黄), 黄染~(手足心|四肢)]
  en: [(jaundice|yellow)~(palms|soles)]
atretic_gallbladder:
  name: {zh: 胆囊细小或肝门纤维块, en: Atretic gallbladder or triangular cord}
  kind: imaging
  zh: [胆囊(细小|发育不良|干瘪|未显示|呈条索), 肝门(部|区|)~(纤维块|纤维斑块), 肠道(未见|不)显影]
  en: [triangular cord, (absent|small|atretic) gallbladder, no excretion~(bowel|duodenum|intestine)]
cephalhaematoma:
  name: {zh: 新生儿头颅血肿, en: Cephalhaematoma}
  kind: sign
  parents: [head_bruising]
  zh: [产瘤]
  en: [cephalohaematoma, caput succedaneum]
umbilical_stump_infection:
  name: {zh: 脐部红肿渗脓, en: Inflamed umbilical stump}
  kind: sign
  zh: [(脐部|脐轮|脐窝|脐带|肚脐|脐根部|脐残端)~(红肿|脓|渗液|渗出|臭|流水|潮湿)]
  en: [(umbilical stump|umbilical cord|cord stump)~(red|pus|purulent|discharge|foul|erythema),
    (pus|purulent|discharge|erythema)~(umbilical stump|cord stump)]
  zh_normal: [脐(部|窝)(干燥|干洁|清洁)]
grunting:
  name: {zh: 呼气性呻吟, en: Grunting}
  kind: sign
  zh: [(伴|伴有|呼气|气促|吐沫)呻吟, 呻吟(样|状)呼吸, (生后|出生后)~呻吟]
  en: [grunt]
infant_apnoea:
  name: {zh: 婴儿呼吸暂停, en: Apnoeic spells in an infant}
  kind: sign
  zh: [(反复|频繁)呼吸暂停, (宝宝|孩子|婴儿|娃)~(一阵阵|一会儿|突然)~(不喘气|不呼吸)]
  en: [(apnoeic|apnoea) (spells|episodes), (baby|newborn|infant)~(pausing|pauses in|forgets to) breathing]
neonatal_distress_at_birth:
  name: {zh: 生后不久呼吸困难, en: Respiratory distress soon after birth}
  parents: [dyspnoea]
  zh: [(生后|出生后)~(呼吸困难|气促|呼吸急促|呼吸窘迫|青紫|发绀)]
  en: [(respiratory distress|tachypnoea|difficulty breathing|cyanosis)~(after birth|after delivery|since birth)]
neonatal_ground_glass_lungs:
  name: {zh: 两肺细颗粒网状影, en: Reticulogranular lungs}
  kind: imaging
  zh: [(颗粒|细颗粒)(状|)(网状|)(影|阴影), (两|双)肺(野|)~透(亮|明)度~(降低|减低)]
  en: [reticulogranular, (diffuse|fine) granular~(opacities|pattern)]
neonatal_wet_lung_film:
  name: {zh: 叶间积液及肺门放射状纹理, en: Fluid in the fissures with perihilar streaking}
  kind: imaging
  zh: [叶间(胸膜|裂|)积液, 肺门~放射状, 肺泡积液]
  en: [fluid in~fissure, perihilar streaking, interlobar fluid]
barking_cough:
  name: {zh: 犬吠样咳嗽, en: Barking cough}
  parents: [cough]
  zh: [犬吠(样|状|), (小狗|狗)叫, 破竹(样|声), (空空|哐哐|吭吭)(样|声), 咳~(空空|哐哐)]
  en: [(barky|bark like|seal like|croupy|brassy)~cough, cough~(bark|seal), (sounds|sounding) like (seal|dog)]
  hpo: HP:0033121
steeple_sign:
  name: {zh: 声门下狭窄尖塔征, en: Steeple sign}
  kind: imaging
  zh: [尖塔征, 声门下~(肿胀|狭窄|水肿)]
  en: [subglottic (narrowing|oedema|swelling)]
cracked_red_lips:
  name: {zh: 口唇鲜红皲裂, en: "Red, cracked lips"}
  kind: sign
  zh: [(口唇|嘴唇|唇)~(皲裂|鲜红|潮红|干红), 唇红干裂, 口唇(干燥|)(充血|发红)]
  en: [fissured~lips, red~lips, erythematous~lips, lips~(cracked|fissured), lips~(bright red|red and)]
indurated_hands_feet:
  name: {zh: 手足硬性水肿, en: Firm red swelling of hands and feet}
  kind: sign
  zh: [(手足|手脚|指趾|四肢末端|肢端|手指|掌跖)~(硬肿|硬性水肿), 掌跖(红斑|潮红), (手足|手脚)~(肿胀|红肿)]
  en: [(swelling|oedema|erythema) of (hands and feet|palms and soles), (swollen|oedematous|puffy) hands and feet,
    hands and feet~(swollen|oedematous), hands and feet~(puffy|red)]
periungual_peeling:
  name: {zh: 指趾端膜状脱皮, en: Peeling of fingertips}
  kind: sign
  zh: [(指|趾)(端|尖)~(脱皮|脱屑|蜕皮), 膜(状|样)(脱皮|脱屑), 肛周~脱皮]
  en: [periungual (desquamation|peeling), (peeling|desquamation)~(fingers|fingertips|toes)]
bcg_scar_redness:
  name: {zh: 卡介苗接种处红肿, en: Inflamed BCG scar}
  kind: sign
  zh: [卡(疤|痕|介苗接种处|介苗瘢痕)~(红|硬结)]
  en: [BCG (scar|site)~(red|erythema)]
seizure_with_fever:
  name: {zh: 发热时抽搐, en: Seizure during fever}
  parents: [seizure, fever]
  zh: [(发热|高热|发烧|高烧)(时|伴|后|中|并)~(抽搐|惊厥|抽风|抽筋), 烧(到|得|)抽, 体温(骤升|上升期),
    (体温|烧到)~时~(抽搐|惊厥|抽)]
  en: [(seizure|convulsion|fit) (with|during)~fever,
    (shaking|jerking|fit|seizure)~(while|during)~(febrile|feverish|fever)]
craniotabes:
  name: {zh: 颅骨软化, en: Craniotabes}
  kind: sign
  zh: [乒乓头, (枕|颅|顶)(骨|部)~乒乓, 乒乓(球|样|)感]
  en: [(soft|softening of) skull, ping pong~skull]
frontal_bossing:
  name: {zh: 方颅, en: Frontal bossing}
  kind: sign
  zh: [方(形|盒)(头|颅), 前额(突出|隆起)]
  en: [(box|square) shaped (head|skull), prominent forehead]
  hpo: HP:0002007
occipital_baldness:
  name: {zh: 枕秃, en: Bald patch at the back of an infant's head}
  kind: sign
  zh: [(后脑勺|枕部)~(没头发|头发少|脱发|秃), 摇头擦枕]
  en: [occipital alopecia]
rachitic_chest:
  name: {zh: 肋骨串珠或肋膈沟, en: Rachitic rosary or Harrison groove}
  kind: sign
  zh: [(肋骨|肋|佝偻病)串珠, 串珠肋, 肋膈沟, (郝|赫)氏沟, 肋(缘|骨)外翻, 鸡胸]
  en: [rachitic rosary, Harrison (groove|sulcus), (beading|enlargement|prominence)~(ribs|costochondral), pigeon chest]
widened_wrists:
  name: {zh: 手足镯征, en: Widened wrists}
  kind: sign
  zh: [(手|足|脚)镯(征|样), (手腕|腕部)(膨大|增宽)]
  en: [(widening|thickening|enlargement) of wrists, wrist widening]
metaphyseal_fraying:
  name: {zh: 干骺端杯口状毛刷样改变, en: "Cupped, frayed metaphyses"}
  kind: imaging
  zh: [干骺端~(杯口|毛刷|增宽), 钙化带(模糊|消失), 毛刷(样|状)]
  en: [(cupping|fraying|splaying)~(metaphysis|metaphyses|metaphyseal), metaphyseal (cupping|fraying|widening)]
delayed_teething:
  name: {zh: 出牙延迟, en: Delayed teething}
  zh: [(出牙|长牙|萌牙|乳牙萌出)(晚|迟|延迟|慢), (未|还没|尚未)(出|长)牙]
  en: [delayed (dentition|tooth eruption)]
failure_to_thrive:
  name: {zh: 体重不增, en: Faltering weight gain}
  zh: [体重(增长|增加)(缓慢|慢|不良|不佳|不理想|停滞), 不长(体重|肉|称), 体重(不长|不涨|低于同龄|不达标),
    (生长|体格)(发育|)(迟缓|落后|缓慢|停滞|迟滞), 比同龄~(瘦|轻), 体重(无|未见|没有)(明显|)(增长|增加)]
  en: [failure to thrive, poor (weight gain|growth), not gaining weight, (failure|failed) to gain weight,
    faltering growth, growth (failure|retardation|delay), weight~below~(percentile|centile),
    (not|barely|hardly) (putting on|gained|put on) (any |much |)weight,
    (dropped|falling|fallen|crossing)~(centiles|percentiles), below birth weight]
developmental_delay:
  name: {zh: 发育落后, en: Developmental delay}
  zh: [智力发育落后, 智力发育迟缓, 智力发育迟滞, 智力发育延迟, 智力落后, 智力迟缓, 智力迟滞, 智力延迟, 智能发育落后,
    智能发育迟缓, 智能发育迟滞, 智能发育延迟, 智能落后, 智能迟缓, 智能迟滞, 智能延迟, 运动发育落后, 运动发育迟缓,
    运动发育迟滞, 运动发育延迟, 运动落后, 运动迟滞, 运动延迟, 语言发育落后, 语言发育迟缓, 语言发育迟滞, 语言发育延迟,
    语言落后, 语言迟缓, 语言迟滞, 语言延迟, 精神运动发育落后, 精神运动发育迟缓, 精神运动发育迟滞, 精神运动发育延迟,
    精神运动落后, 精神运动迟缓, 精神运动迟滞, 精神运动延迟, 发育(迟缓|迟滞),
    (不会|不能|还不会)(抬头|竖头|独坐|独站|独走|爬), (说话|走路)(晚|迟), 比同龄~(发育|说话|走路)~(慢|晚)]
  en: [developmental delay, developmental retardation, motor delay, motor retardation, psychomotor delay, global delay,
    global retardation, delayed (milestones|development), not (yet |)(sitting|walking|crawling) yet,
    (late|slow) to (sit|walk|talk|crawl), (missed|behind in|behind on|not meeting) milestones]
  hpo: HP:0001263
lost_subcutaneous_fat:
  name: {zh: 皮下脂肪变薄, en: Loss of subcutaneous fat}
  kind: sign
  zh: [皮下脂肪~(消失|菲薄|薄|减少|少), 皮包骨, (老人|小老头)(貌|样)]
  en: [(little|reduced|minimal) subcutaneous fat, wizened, old man (face|facies)]
sparse_discoloured_hair:
  name: {zh: 毛发枯黄稀疏, en: "Sparse, discoloured hair"}
  kind: sign
  zh: [(头发|毛发)(干枯|枯黄|稀黄|黄而稀)]
  en: [flag sign, (reddish|depigmented|discoloured) hair]
fair_hair_skin:
  name: {zh: 毛发变黄皮肤白皙, en: Unusually fair hair and skin}
  kind: sign
  zh: [(头发|毛发)~(由黑变黄|变黄|发黄|色浅|黄褐), 皮肤白(皙|嫩), 虹膜(色浅|颜色浅|色泽变浅)]
  en: [(fair|blond|blonde|light) hair, (fair|light) (complexion|skinned), blue eyes]
mousy_odour:
  name: {zh: 鼠尿臭味, en: Mousy odour}
  zh: [鼠(尿|臭)(样|)(味|臭|气味), (尿|汗)~霉(臭|)味]
  en: [(mousy|musty|mouse like)~(odour|smell)]
high_phenylalanine:
  name: {zh: 血苯丙氨酸升高, en: Raised phenylalanine}
  kind: lab
  zh: [苯丙氨酸~(升高|增高|高), 三氯化铁试验阳性]
  en: [(elevated|high|increased) (serum |blood |)phenylalanine]
protruding_tongue:
  name: {zh: 舌大外伸, en: Large protruding tongue}
  kind: sign
  zh: [舌(常|)(伸出口外|外伸), (伸|吐)舌(头|)(样|状), 舌(体|)(宽厚|大而厚|宽大), 唇厚舌大]
  en: [(protruding|protuberant) tongue]
quiet_sleepy_baby:
  name: {zh: 异常安静少哭多睡, en: "Unusually quiet, sleepy baby"}
  zh: [安静少(哭|动), 少哭多睡, 多睡少(哭|动), 特别(乖|安静)]
  en: [rarely cries, (quiet|good|sleepy) baby]
down_facies:
  name: {zh: 眼距宽鼻梁低外眦上斜, en: Flat face with upslanting eyes}
  kind: sign
  zh: [眼距(宽|增宽|较宽), 鼻梁(低平|塌|扁平|低), (眼外眦|外眦|眼裂|外眼角|眼外侧)上斜, 内眦赘皮, 特殊面容]
  en: [(upslanting|upward slanting|upslanted)~(palpebral|eyes), epicanthal, epicanthic,
    flat (nasal bridge|facial profile|face), Brushfield]
single_palmar_crease:
  name: {zh: 通贯手, en: Single palmar crease}
  kind: sign
  zh: [通贯掌, 断掌, 小指(短|)(内弯|向内弯), 草鞋足]
  en: [(simian|transverse palmar|single transverse) crease, sandal gap, clinodactyly]
  hpo: HP:0000954
trisomy_21_karyotype:
  name: {zh: 核型见额外21号染色体, en: Extra chromosome 21}
  kind: lab
  zh: [47~+21, 核型~21]
  en: [karyotype~21]
delayed_bone_age:
  name: {zh: 骨龄落后, en: Delayed bone age}
  kind: imaging
  zh: [骨龄(明显|)(延迟|延缓|小于|低于), 骨化中心(延迟|未出现)]
  en: [bone age~delayed]
  hpo: HP:0002750
advanced_bone_age:
  name: {zh: 骨龄超前, en: Advanced bone age}
  kind: imaging
  zh: [骨龄(明显|)(提前|大于|增速|偏大)]
  en: [bone age~advanced]
  hpo: HP:0005616
early_pubertal_signs:
  name: {zh: 第二性征提前出现, en: Early signs of puberty}
  zh: [乳房(提前|过早|开始|早)发育, (出现|长出|长)(阴毛|腋毛), (初潮|月经来潮)(过早|提前),
    (身高|个子|生长)(增长|)(加速|过快|突增), 发育(过早|太早), (双|)(乳房|乳腺)发育~(月|年), Tanner~(B2|B3)期]
  en: [(early|premature) (breast development|pubic hair|menarche|thelarche), breast (budding|buds), growth spurt,
    (developing|developed) (breasts|pubic hair)]
head_tilt_infant:
  name: {zh: 头偏向一侧, en: Head tilted to one side}
  kind: sign
  zh: [歪(头|脖子), 头(部|颈部|)(向|偏向|歪向|总是偏向|总歪向)(左|右|一)(侧|边)(偏|歪|倾斜|), (头|脖子)(歪|偏斜)]
  en: [head tilt, head~tilted, wry neck]
sternomastoid_mass:
  name: {zh: 胸锁乳突肌肿块或挛缩, en: Sternomastoid lump or contracture}
  kind: sign
  parents: [neck_mass]
  zh: [胸锁乳突肌~(肿块|包块|增粗|挛缩|紧张|增厚|条索)]
  en: [(mass|tight|shortened|lump)~(sternocleidomastoid|sternomastoid)]
mass_crossing_midline:
  name: {zh: 腹部肿块越过中线, en: Abdominal mass crossing the midline}
  kind: sign
  parents: [abdomen_mass]
  zh: [(肿块|包块|肿物)~(越过|跨越|超过|跨)(腹|)中线]
  en: [mass~cross midline]
calcified_suprarenal_mass:
  name: {zh: 腹膜后或肾上腺区钙化肿块, en: Calcified suprarenal mass}
  kind: imaging
  zh: [(腹膜后|肾上腺区|脊柱旁)~(肿块|占位|肿物)~钙化, 包绕~(大血管|腹主动脉)]
  en: [calcified~(suprarenal|adrenal|retroperitoneal|paraspinal) mass, suprarenal mass]
opsoclonus:
  name: {zh: 眼阵挛肌阵挛, en: Opsoclonus-myoclonus}
  kind: sign
  zh: [眼(球|)阵挛, 舞蹈眼]
  en: [opsoclonus, dancing eyes]
aniridia_hemihypertrophy:
  name: {zh: 无虹膜或偏身肥大, en: Aniridia or hemihypertrophy}
  kind: sign
  zh: [虹膜缺(如|失), (偏身|半身|单侧肢体)肥大]
  en: [aniridia, hemihypertrophy, hemihyperplasia]
short_stature:
  name: {zh: 身材矮小, en: Short stature}
  kind: sign
  zh: [个子(矮|矮小|不长), 身高(低于|落后|增长缓慢), 不长个, 比同龄~矮, 体格矮小, 矮小]
  en: [short for age, height~below~(percentile|centile), stunted, stunting]
  hpo: HP:0004322
intellectual_disability:
  name: {zh: 智力低下, en: Intellectual disability}
  parents: [developmental_delay]
  zh: [智能低下, 智力低, 弱智]
  en: [mental retardation, learning disability]
  hpo: HP:0001249
projectile_vomiting:
  name: {zh: 喷射性呕吐, en: Projectile vomiting}
  parents: [vomiting]
  zh: [喷射(状|样|性|式)(呕吐|吐奶), (呕吐|吐奶)~喷射, 呈喷射(状|样|性), 吐得(很|老)远, (喷|吐)出(很|好)远]
  en: [projectile, (vomit|milk|feeds)~(forcefully|across room|with force), (shoots|flies) across room]
  hpo: HP:0002587
feeding_tube_coils:
  name: {zh: 胃管不能插入, en: Gastric tube that will not pass}
  kind: sign
  zh: [胃管~(受阻|折返|反折|盘曲|卷曲|插入困难), 食管~盲端]
  en: [(nasogastric|orogastric|feeding) tube~(coils|coiled|cannot be passed)]
absent_anus:
  name: {zh: 肛门无开口, en: No anal opening}
  kind: sign
  zh: [(正常肛门位置|肛穴|肛门处)~(无|未见)(肛门|开口), (生后|出生后|发现)无肛门, 胎(便|粪)~(尿道|阴道|瘘口)~排出]
  en: [(absent|missing) (anus|anal opening), meconium (in|from) (urine|urethra|vagina)]
microcolon:
  name: {zh: 胎儿型细小结肠, en: Microcolon}
  kind: imaging
  zh: [细小结肠, 胎儿型结肠, 三泡征]
  en: [triple bubble]
  hpo: HP:0004388
hard_cold_infant_skin:
  name: {zh: 皮肤硬肿发凉, en: "Hard, cold skin in a newborn"}
  kind: sign
  zh: [(皮肤|小腿|大腿|下肢|臀部|面颊)~硬肿, 硬如橡皮]
  en: [(hardened|waxy) skin~(newborn|infant)]
stridor_since_birth:
  name: {zh: 生后即有喉鸣, en: Noisy breathing from the first weeks}
  parents: [stridor]
  zh: [(生后|出生后|自幼)~(喉鸣|喉喘鸣|喉中痰鸣)]
  en: [(stridor|noisy breathing|squeaky breathing)~since birth, stridor~(supine|feeding|on back)]
floppy_supraglottis:
  name: {zh: 会厌卷曲吸气时塌陷, en: "Floppy, curled epiglottis"}
  kind: imaging
  zh: [会厌~(卷曲|Ω|塌陷), 杓~(塌陷|内陷)]
  en: [omega shaped epiglottis]
flexor_spasm_clusters:
  name: {zh: 成串点头拥抱样发作, en: Clusters of flexor spasms}
  parents: [seizure]
  zh: [点头~(拥抱|成串|弯腰|发作), (成串|一连串)~(痉挛|点头|发作), 鞠躬样]
  en: [(jackknife|salaam) (spasms|attacks|seizures), clusters of~(spasms|jerks|head nods)]
hypsarrhythmia:
  name: {zh: 高峰节律紊乱, en: Hypsarrhythmia}
  kind: lab
  parents: [epileptiform_eeg]
  zh: [高(度|峰|幅)失律]
  hpo: HP:0002521
breath_held_after_crying:
  name: {zh: 大哭后屏气, en: Breath held after crying}
  zh: [(哭|哭闹|发脾气)(后|时)~(屏气|憋气|憋住|背过气), 哭(得|到)(背过气|没声)]
  en: [(holds|held|holding) breath~(cry|tantrum|upset), (cry|crying|tantrum)~(holds breath|stops breathing|held breath)]
slow_height_velocity:
  name: {zh: 身高年增长不足, en: Slow height velocity}
  kind: sign
  parents: [short_stature]
  zh: [每年~(长|增长)~(不足|不到|小于), 生长(速度|速率)(慢|缓慢|减慢|下降), (娃娃脸|面容幼稚)]
  en: [shortest in class, (slow|decreased|poor) (growth|height) velocity]
intraventricular_bleed_in_newborn:
  name: {zh: 室管膜下出血, en: Germinal matrix haemorrhage}
  kind: imaging
  parents: [intracranial_blood]
  zh: [生发基质~出血, 室管膜下~(强回声|高回声)]
  en: [subependymal haemorrhage]
  hpo: HP:0030748
