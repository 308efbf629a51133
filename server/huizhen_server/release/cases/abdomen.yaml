acute_appendicitis_1: {expect: acute_appendicitis, text: "A 19-year-old man woke yesterday with a vague ache around his belly button and skipped lunch because he did not feel like eating. Overnight the pain settled low down on the right and every bump in the road on the way here hurt. He was sick once. No diarrhoea, no burning on passing urine, no testicular pain."}
acute_cholecystitis_1: {expect: acute_cholecystitis, text: "A 47-year-old overweight woman has had 14 hours of steady pain under her right ribs that began after fish and chips. It catches when she breathes in and goes through to the shoulder blade. She feels hot and queasy. Earlier attacks wore off within an hour. No cough, no yellowing of the eyes."}
cholelithiasis_1: {expect: cholelithiasis, text: "A 39-year-old woman has had four attacks in three months of strong pain in the upper right part of her belly, starting an hour after a heavy or rich dinner, lasting two hours and then going completely. She feels sick with them. She is well in between. No fever, no heartburn, no weight loss."}
acute_pancreatitis_1: {expect: acute_pancreatitis, text: "A 44-year-old man spent the weekend drinking heavily. Since last night he has had relentless pain in the pit of his stomach boring through to his back, a bit easier when he hunches forward. He cannot keep anything down. No black stools, no chest pain, no diarrhoea."}
acute_cholangitis_1: {expect: acute_cholangitis, text: "A 78-year-old woman known to have gallstones has had two days of shaking chills and pain on the right side of her upper abdomen. Her daughter noticed that the whites of her eyes have turned yellow and that she is muddled. Her urine looks like tea. No cough or dysuria."}
intestinal_obstruction_1: {expect: intestinal_obstruction, text: "A 66-year-old woman who had a hysterectomy years ago has had waves of cramping belly pain since yesterday. Her tummy has blown up and she keeps bringing up green fluid. She has not opened her bowels or broken wind for two days. No fever, no rectal bleeding."}
perforated_peptic_ulcer_1: {expect: perforated_peptic_ulcer, text: "A 58-year-old smoker who takes naproxen for his knees was struck three hours ago by agonising upper abdominal pain, which has now spread over the whole belly. He lies perfectly still as any movement hurts, and the tip of his right shoulder aches. He has had indigestion for weeks. No diarrhoea."}
acute_mesenteric_ischaemia_1: {expect: acute_mesenteric_ischaemia, text: "An 81-year-old woman with atrial fibrillation stopped her warfarin last month. Four hours ago she abruptly developed excruciating pain in the middle of her abdomen, vomited and had an urgent loose motion. Morphine has barely helped, yet her belly is soft and hardly tender. No chest pain."}
oesophageal_perforation_1: {expect: oesophageal_perforation, text: "A 52-year-old man retched violently after a big meal and a lot of beer and immediately felt terrible pain in his lower chest and back. It hurts to swallow and he is short of breath. The skin of his neck crackles when pressed. He has not vomited blood."}
variceal_bleeding_1: {expect: variceal_bleeding, text: "A 55-year-old man who drinks a bottle of vodka daily threw up two bowls of fresh blood this morning and feels faint. His belly has been getting bigger for months and his eyes are yellow. His stools were like tar today. No abdominal pain."}
bleeding_peptic_ulcer_1: {expect: bleeding_peptic_ulcer, text: "A 70-year-old man on aspirin and ibuprofen has had gnawing upper abdominal pain for three weeks. For two days his motions have been jet black and sticky and he gets light-headed on standing. He does not drink. No weight loss or trouble swallowing."}
gastro_oesophageal_reflux_disease_1: {expect: gastro_oesophageal_reflux_disease, text: "A 42-year-old man has had six months of a burning feeling rising behind the breastbone after large meals and in bed. Sour liquid sometimes comes up into his mouth. Tums help. He has gained weight. Food does not stick, and exercise does not bring it on."}
achalasia_1: {expect: achalasia, text: "A 36-year-old woman has felt for two years that both food and drink hang up in her chest. She is the last to finish meals and washes food down with water. At night she brings up food eaten hours earlier and coughs. She has lost 4 kg. Omeprazole made no difference."}
oesophageal_cancer_1: {expect: oesophageal_cancer, text: "A 69-year-old man who smokes noticed three months ago that meat and bread would not go down. Now he manages only soup. His clothes are hanging off him and he is tired. No fever or vomiting of blood."}
irritable_bowel_syndrome_1: {expect: irritable_bowel_syndrome, text: "A 27-year-old woman has had two years of lower tummy cramps that ease once she has been to the toilet. Her bowels swing between runny and hard pellets and by evening she looks pregnant with bloating. It flares around exams. It never wakes her. No blood, no weight loss, no fever."}
crohn_disease_1: {expect: crohn_disease, text: "A 23-year-old smoker has had five months of crampy pain low on the right of his abdomen and opens his bowels five times a day with loose motions, sometimes at night. He has lost 7 kg, gets mouth ulcers and has a sore weeping spot beside his back passage. No travel."}
ulcerative_colitis_1: {expect: ulcerative_colitis, text: "A 30-year-old woman has had seven weeks of loose stools with blood and slime, up to eight times daily. She has to rush to the toilet and feels that she still needs to go afterwards. Cramps on the lower left come before each motion. No travel, no antibiotics, no vomiting."}
coeliac_disease_1: {expect: coeliac_disease, text: "A 33-year-old woman has had a year of bloating, wind and bulky pale stools that are hard to flush away. It is worse after bread and pasta. She is tired and her iron stays low despite tablets. She has an itchy blistering rash on the elbows. No blood in the stool."}
diverticulitis_1: {expect: diverticulitis, text: "A 67-year-old man has had three days of constant, worsening pain in the lower left side of his belly, with a temperature and no appetite. He is usually constipated. No vomiting, blood in the urine or rectal bleeding."}
colon_cancer_1: {expect: colon_cancer, text: "A 71-year-old man used to be regular but for four months his bowels have been looser and more frequent, with dark blood mixed through the motion. He is worn out and has lost 6 kg without trying. No anal pain, fever or travel."}
pancreatic_cancer_1: {expect: pancreatic_cancer, text: "A 72-year-old man has turned yellow over three weeks and itches all over. His stools are the colour of putty and his urine is dark. He has lost 9 kg, has a nagging ache in the mid back and was told he had diabetes four months ago. No fever."}
anal_fissure_1: {expect: anal_fissure, text: "A 29-year-old woman says that for three weeks opening her bowels has been like passing broken glass, and it burns for an hour afterwards. She sees a streak of bright blood when she wipes. Her stools are hard. No fever, no lump."}
haemorrhoids_1: {expect: haemorrhoids, text: "A 45-year-old lorry driver has noticed on and off for a year bright red blood dripping in the pan after a bowel movement. Something soft comes down when he strains and goes back by itself. His bottom itches. No pain, weight loss or change in bowel habit."}
incarcerated_hernia_1: {expect: incarcerated_hernia, text: "A 74-year-old man has long had a bulge in the right groin that he could push back in. Since lifting a box this morning it has been hard, very sore and will not go back. He has vomited three times and has cramps. No urinary symptoms."}
giardiasis_1: {expect: giardiasis, text: "A 26-year-old man drank from a stream while camping a month ago. For three weeks he has had greasy, foul stools, lots of gas, bloating and burps that taste of rotten eggs. He has lost 3 kg. No fever and no blood."}
clostridioides_difficile_colitis_1: {expect: clostridioides_difficile_colitis, text: "An 80-year-old nursing home resident finished a course of clindamycin last week. For four days she has had ten watery, very smelly motions a day with lower abdominal cramps and a mild temperature. No vomiting. Nobody else is ill."}
pulpitis_1: {expect: pulpitis, text: "A 31-year-old man has had three nights of throbbing in a lower back tooth that keeps him awake and shoots to his ear. Hot coffee sets it off and it lingers for minutes. A filling fell out months ago. No facial swelling or fever."}
maxillofacial_space_infection_1: {expect: maxillofacial_space_infection, text: "A 48-year-old diabetic had a bad lower molar for a week. For two days he has had a hard painful swelling under the jaw, a fever and can barely open his mouth. He is drooling and his tongue feels pushed up. No rash."}
acute_appendicitis_2: {expect: acute_appendicitis, text: "男，58岁。主诉：腹痛1天。现病史：1天前无明显诱因出现上腹部隐痛，约6小时后疼痛转至右下腹并固定，伴恶心，未呕吐，无腹泻，无尿频尿急。既往史：高血压5年，脂肪肝。专科查体：T 37.9℃，腹平，右下腹麦氏点压痛（+），反跳痛（+），Murphy征（-），肠鸣音3次/分。彩超：右下腹低回声管状结构，肝囊肿。"}
acute_cholecystitis_2: {expect: acute_cholecystitis, text: "女，63岁。主诉：右上腹痛2天。现病史：2天前进食油腻后右上腹持续性胀痛，阵发加剧，向右肩背放射，恶心呕吐2次。既往史：糖尿病。查体：T 38.2℃，皮肤巩膜无黄染，右上腹压痛，墨菲氏征阳性。超声：胆囊大小约10×4.5cm，壁厚0.6cm，呈双边影，颈部见强回声伴声影。"}
choledocholithiasis_1: {expect: choledocholithiasis, text: "男，67岁。主诉：反复上腹痛1月，眼黄尿黄3天。现病史：1月来间断剑突下绞痛，3天前再发，小便如浓茶，无寒战高热。既往史：5年前行腹腔镜胆囊切除术。查体：巩膜轻度黄染，剑突下深压痛。MRCP：胆总管内径1.4cm，下段见充盈缺损，肝内胆管轻度扩张。"}
acute_pancreatitis_2: {expect: acute_pancreatitis, text: "男，36岁。主诉：中上腹痛10小时。现病史：聚餐后出现中上腹持续胀痛，向腰背部呈带状放射，呕吐后不缓解。既往高脂血症。查体：腹稍膨隆，中上腹及左上腹压痛，肠鸣音弱。血淀粉酶860U/L。CT：胰腺体积增大，周围脂肪间隙模糊，脂肪肝。"}
intestinal_obstruction_2: {expect: intestinal_obstruction, text: "女，71岁。主诉：腹痛腹胀伴肛门停止排气排便3天。现病史：3天前脐周阵发性绞痛，呕吐胃内容物。既往史：20年前阑尾切除，冠心病。查体：腹膨隆，右下腹见陈旧手术瘢痕，可见肠型，肠鸣音亢进，可闻及气过水声。立位腹平片：多发阶梯状液平。"}
gastric_cancer_1: {expect: gastric_cancer, text: "男，66岁。主诉：上腹部隐痛不适4月。现病史：4月来上腹隐痛，进食后饱胀，食量减半，间断解黑便，口服奥美拉唑效果不佳，体重下降8kg。既往高血压。查体：贫血貌，上腹轻压痛。胃镜：胃窦小弯侧见巨大不规则溃疡，周边堤样隆起，底覆污苔，质脆易出血。"}
rectal_cancer_1: {expect: rectal_cancer, text: "男，61岁。主诉：大便带血伴次数增多3月。现病史：大便每日5-6次，不成形，变细，带暗红色血及黏液，有肛门坠胀及排便不尽感，按痔疮治疗无效。专科查体：膝胸位进指5cm，直肠前壁可及一质硬肿物，占肠腔半圈，活动差，退指指套染血。"}
colorectal_polyp_1: {expect: colorectal_polyp, text: "男，54岁。主诉：体检发现结肠隆起性病变1周。现病史：1周前肠镜示乙状结肠见一枚约0.8cm带蒂隆起，表面光滑，病理示管状腺瘤。偶有大便不成形，无便血，无消瘦。既往史：高血压，慢性胃炎。查体：腹软，无压痛。"}
cirrhosis_1: {expect: cirrhosis, text: "男，56岁。主诉：腹胀、双下肢水肿2月。现病史：2月来腹围渐增，乏力纳差，尿少，刷牙易出血。既往乙肝20年未治。查体：肝病面容，可见肝掌、蜘蛛痣，蛙状腹，脾肋下3cm，移动性浊音（+）。彩超：肝脏体积缩小，包膜不光滑，实质回声增粗，门静脉内径1.5cm。"}
hepatocellular_carcinoma_1: {expect: hepatocellular_carcinoma, text: "男，52岁。主诉：右上腹胀痛1月。伴纳差乏力，体重下降4kg。既往乙肝小三阳。查体：肝肋下3cm，质硬，肝区叩痛。AFP 1200ng/ml。增强CT：肝右叶占位，动脉期明显强化，门脉期强化减退。"}
hepatic_encephalopathy_1: {expect: hepatic_encephalopathy, text: "男，60岁。主诉：言行异常2天。现病史：进食大量肉类后白天嗜睡夜间不眠，答非所问，随地小便，3天未解大便。既往肝硬化6年，TIPS术后。查体：计算力定向力下降，巩膜黄染，扑翼样震颤（+），四肢肌力正常。"}
spontaneous_bacterial_peritonitis_1: {expect: spontaneous_bacterial_peritonitis, text: "女，59岁。主诉：腹胀加重伴发热腹痛3天。既往肝硬化腹水2年，近日利尿效果差。查体：T 38.4℃，腹膨隆，全腹轻压痛及反跳痛，移动性浊音阳性。腹水浑浊，多形核细胞600×10^6/L。"}
pyogenic_liver_abscess_1: {expect: pyogenic_liver_abscess, text: "男，64岁。主诉：寒战高热1周。伴右上腹胀痛、纳差。既往糖尿病控制不佳。查体：T 39.4℃，肝区叩击痛阳性。WBC 16×10^9/L。CT：肝右叶类圆形低密度灶，内见分隔及气体，增强呈环形强化。"}
liver_failure_1: {expect: liver_failure, text: "男，41岁。主诉：乏力、纳差、尿黄10天。现病史：自行停用恩替卡韦3月，近10天极度乏力，频繁恶心呕吐，黄疸迅速加深。查体：皮肤巩膜重度黄染，注射部位瘀斑，肝浊音界缩小。总胆红素342μmol/L，PTA 28%。"}
inguinal_hernia_1: {expect: inguinal_hernia, text: "男，68岁。主诉：发现右腹股沟区可复性包块2年。站立、咳嗽时突出，平卧可消失，偶有坠胀。既往前列腺增生、慢性支气管炎。专科查体：右腹股沟区见约5×4cm梨形包块，质软，可还纳，按压内环口后不再突出，透光试验阴性。"}
perianal_abscess_1: {expect: perianal_abscess, text: "男，34岁。主诉：肛旁肿痛4天。现病史：饮酒后肛旁起一硬结，渐大，持续跳痛，坐卧不安，伴发热。专科查体：截石位3点距肛缘2cm见3×3cm红肿包块，皮温高，触痛明显，有波动感。"}
anal_fistula_1: {expect: anal_fistula, text: "男，40岁。主诉：肛旁反复破溃流脓半年。专科查体：截石位5点距肛缘3cm见一外口，按压有少许脓液溢出，皮下可及条索状物通向肛内，6点齿线处可及凹陷硬结。"}
haemorrhoids_2: {expect: haemorrhoids, text: "女，46岁。主诉：反复便时肛内肿物脱出5年，加重伴便血1周。便血色鲜红，呈点滴状，肿物需手托回纳。专科查体：截石位3、7、11点齿线上下黏膜皮肤隆起，连成一体，指诊未及硬性肿物。"}
splenic_rupture_1: {expect: splenic_rupture, text: "男，28岁。主诉：骑车摔伤致左上腹痛3小时。伴头晕、口渴、左肩痛。查体：P 118次/分，BP 86/54mmHg，面色苍白，左季肋部皮肤挫伤，左上腹压痛，腹穿抽出不凝血。"}
liver_injury_1: {expect: liver_injury, text: "男，35岁。主诉：车祸致右上腹痛2小时。查体：BP 90/60mmHg，右下胸壁压痛，右上腹压痛、反跳痛、肌紧张，肝区叩痛。CT：肝右叶不规则低密度影，肝周积液。"}
bowel_injury_1: {expect: bowel_injury, text: "男，42岁。主诉：腹部被踢伤后腹痛6小时。疼痛由脐周扩散至全腹，伴呕吐。查体：T 38℃，BP 120/76mmHg，全腹压痛反跳痛肌紧张，肠鸣音消失。腹穿抽出黄绿色浑浊液体。CT见腹腔游离气体。"}
anastomotic_leak_1: {expect: anastomotic_leak, text: "男，65岁。直肠癌前切除术后第6天，突发下腹痛，体温39℃，盆腔引流管引出粪水样液体约200ml。查体：下腹压痛、反跳痛。"}
sigmoid_volvulus_1: {expect: sigmoid_volvulus, text: "男，79岁。主诉：腹胀腹痛、停止排便排气2天。长期便秘。查体：腹部高度膨隆，左右不对称，叩诊鼓音，直肠空虚。腹平片见马蹄状巨大双腔充气肠袢，低压灌肠不足500ml即不能灌入。"}
toxic_megacolon_1: {expect: toxic_megacolon, text: "女，35岁。溃疡性结肠炎3年，近1周血便每日10余次，服洛哌丁胺后腹胀急剧加重，高热。查体：P 126次/分，腹部膨隆，压痛，肠鸣音消失。腹平片：横结肠直径7cm，结肠袋消失。"}
oesophageal_foreign_body_1: {expect: oesophageal_foreign_body, text: "女，73岁。主诉：误咽枣核后吞咽疼痛5小时。现病史：吃粽子时误咽枣核，胸骨上窝刺痛，不能进食，流涎，无呼吸困难。CT：食管上段见梭形高密度影。"}
parotid_tumour_1: {expect: parotid_tumour, text: "女，45岁。主诉：发现左耳垂下肿物3年。缓慢增大，无疼痛，与进食无关。专科查体：左耳垂下可及3×2cm肿物，质韧，结节状，界清，活动，无面瘫，导管口无红肿。"}
oral_cancer_1: {expect: oral_cancer, text: "男，55岁。主诉：右舌缘溃烂3月不愈。嚼槟榔20年，吸烟。专科查体：右舌侧缘见2cm溃疡，边缘隆起，基底硬，触痛，伸舌受限，右颌下可及肿大淋巴结。"}
duodenal_ulcer_disease_1: {expect: duodenal_ulcer_disease, text: "男，32岁。反复上腹痛3年，秋冬季多发，多在餐后3～4小时及夜间出现，进食后可缓解，伴反酸。查体：剑突下偏右轻压痛。"}
gastric_outlet_obstruction_1: {expect: gastric_outlet_obstruction, text: "男，48岁。十二指肠溃疡10年。近2周上腹胀，每晚呕吐大量酸臭隔夜食物，不含胆汁，吐后舒适。查体：消瘦，可见胃型，振水音阳性。"}
acute_hepatitis_a_1: {expect: acute_hepatitis_a, text: "男，18岁。1月前生食毛蚶。1周前发热乏力，厌油，恶心，热退后尿色加深。查体：巩膜黄染，肝肋下2cm，触痛。ALT 1200U/L。"}
bacillary_dysentery_1: {expect: bacillary_dysentery, text: "男，22岁。吃路边摊后次日发热39℃，腹痛腹泻，每日十余次，量少，初为稀便后为黏液脓血便，里急后重。左下腹压痛。粪便镜检白细胞满视野。"}
cholera_1: {expect: cholera, text: "男，30岁。食海产品后突起剧烈腹泻20余次，先泻后吐，呈米泔水样，无腹痛无发热，小腿抽筋。查体：BP 80/50mmHg，眼窝凹陷，皮肤弹性差。"}
tuberculous_peritonitis_1: {expect: tuberculous_peritonitis, text: "女，26岁。低热、盗汗、腹胀3个月。查体：腹壁柔韧感，全腹轻压痛，移动性浊音阳性。腹水草黄色，以淋巴细胞为主，ADA升高。"}
primary_biliary_cholangitis_1: {expect: primary_biliary_cholangitis, text: "女，52岁。乏力、皮肤瘙痒2年，口眼干。查体：眼睑黄色瘤，肝大。ALP及GGT明显升高，抗线粒体抗体M2阳性，超声未见胆管扩张。"}
biliary_ascariasis_1: {expect: biliary_ascariasis, text: "女，14岁。突发剑突下钻顶样剧痛，辗转哭闹，发作间歇如常人，曾吐出蛔虫一条。查体：腹软，剑突下轻度深压痛。"}
mallory_weiss_tear_1: {expect: mallory_weiss_tear, text: "男，29岁。昨晚喝多了吐了五六回，开始都是吃的东西，最后一次吐了两口鲜血，肚子不怎么疼，以前没有肝病。"}
gastroenteritis_1: {expect: gastroenteritis, text: "昨晚吃了烧烤，半夜开始肚子拧着疼，跑了七八趟厕所，拉的全是水，还吐了两回，浑身没劲。"}
functional_constipation_1: {expect: functional_constipation, text: "女，35岁。好几年了，四五天才上一次大号，一粒一粒像羊屎，蹲半天拉不出来，肚子胀，没有血。"}
pericoronitis_1: {expect: pericoronitis, text: "男，22岁。右下最里面那颗牙旁边的肉肿了三天，嘴张不大，咽口水也疼，有点发烧。"}
aphthous_stomatitis_1: {expect: aphthous_stomatitis, text: "女，28岁。嘴里老是烂，一熬夜就长，绿豆大的白点，吃东西疼得要命，一个多星期自己好，过一阵又来。"}
sialolithiasis_1: {expect: sialolithiasis, text: "男，38岁。一吃饭左边下巴底下就鼓个包，胀疼，吃酸的更厉害，饭后一两个小时自己消，有两个月了。"}
periodontitis_1: {expect: periodontitis, text: "男，52岁。刷牙老出血好几年，嘴里有味，牙缝越来越大，牙根都露出来了，下门牙有点晃，咬东西没劲。"}
acute_peritonitis_1: {expect: acute_peritonitis, text: "女，62岁。持续性全腹剧痛1天，高热，呕吐。查体：屈曲体位，腹式呼吸消失，全腹压痛、反跳痛、肌紧张，肠鸣音消失，腹穿抽出脓性液体。"}
upper_gastrointestinal_bleeding_1: {expect: upper_gastrointestinal_bleeding, text: "我爸65岁，这两天拉的大便黑得发亮，今天早上吐了一些咖啡色的东西，站起来头晕心慌，脸色发白。"}
lower_gastrointestinal_bleeding_1: {expect: lower_gastrointestinal_bleeding, text: "男，76岁。今晨起解暗红色血便4次，含血块，共约600ml，无腹痛，无呕血，伴头晕。长期服阿司匹林。"}
infant_indigestion_1: {expect: infant_indigestion, text: "宝宝三个月，这几天拉绿屎，里面好多奶瓣，闻着酸酸的，一天四五次，屁多，肚子咕噜咕噜响，精神挺好，不发烧。"}
infant_indigestion_2: {expect: infant_indigestion, text: "孩子两岁，前天吃多了，这两天不好好吃饭，嘴里有酸味，放屁特别臭，粑粑里有没消化的菜叶，肚子鼓鼓的，不烧不咳。"}
rotavirus_enteritis_1: {expect: rotavirus_enteritis, text: "宝宝十个月，前天开始吐，喝水都吐，有点烧，昨天开始拉，蛋花汤一样，水便分离，一天拉八九次，尿少。"}
gastroenteritis_2: {expect: gastroenteritis, text: "女宝一岁半，又吐又拉两天了，大便很稀，黄色的，有点像鼻涕的黏黏的东西，一天六七回，不肯吃东西。"}
functional_constipation_2: {expect: functional_constipation, text: "孩子三岁，三四天拉一次，前面干，一颗一颗的，每次拉臭臭都憋得脸通红，哭着不敢拉，有两个月了，不吐。"}
lactose_intolerance_1: {expect: lactose_intolerance, text: "宝宝两个月，纯母乳，一吃完奶就拉，稀的，带泡泡，酸臭，放屁就崩出屎，一天七八次，快一个月了，体重长得可以，不发烧。"}
ischaemic_colitis_1: {expect: ischaemic_colitis, text: "A 76-year-old woman with hypertension and angina was seized last night by griping pain down the left side of her belly and had to hurry to the lavatory. She has since passed three loose motions, the last two mostly dark red blood. No fever, antibiotics or travel."}
hepatorenal_syndrome_1: {expect: hepatorenal_syndrome, text: "男，58岁。肝硬化5年，1周前大量放腹水后尿量逐渐减少，每日约300ml，补液后无改善。查体：巩膜黄染，移动性浊音阳性。肌酐286μmol/L，血钠124mmol/L，尿蛋白阴性。"}
intra_abdominal_abscess_1: {expect: intra_abdominal_abscess, text: "男，45岁。胃穿孔修补术后第8天，体温再次升至39℃，伴呃逆、右肩痛。查体：切口愈合好，右季肋区叩痛。超声见右膈下包裹性积液。"}
pancreatic_injury_1: {expect: pancreatic_injury, text: "男，13岁。昨日骑车时车把顶到上腹，当时疼痛不重，今日上腹痛加剧并放射至背部，呕吐2次。上腹压痛。血淀粉酶720U/L。"}
corrosive_oesophageal_injury_1: {expect: corrosive_oesophageal_injury, text: "A 3-year-old boy drank some drain cleaner from under the sink half an hour ago. He is crying, dribbling and will not swallow, and his lips are swollen."}
bowel_perforation_1: {expect: bowel_perforation, text: "女，74岁。肠镜检查后3小时突发下腹剧痛，迅速波及全腹，腹胀。查体：全腹压痛、反跳痛，肌紧张。CT见腹腔大量游离气体。"}
ruptured_liver_tumour_1: {expect: ruptured_liver_tumour, text: "男，54岁。乙肝20年。2小时前突发右上腹剧痛，头晕出冷汗。BP 82/50mmHg，面色苍白，移动性浊音阳性，腹穿抽出不凝血。超声：肝右叶8cm占位。"}
retroperitoneal_haematoma_1: {expect: retroperitoneal_haematoma, text: "An 80-year-old man on warfarin has had a day of worsening left flank and back pain and feels dizzy. He is pale, pulse 112, haemoglobin 78 g/L, INR 6.1. No black stools and no fall."}
enterobiasis_1: {expect: enterobiasis, text: "女儿四岁，上幼儿园，这一周一到晚上就说屁眼痒，老挠，睡不踏实，昨晚看到白色的小虫。"}
dry_socket_1: {expect: dry_socket, text: "A 24-year-old smoker had a lower wisdom tooth taken out four days ago. It was settling, but now the jaw throbs terribly up to the ear and there is a foul taste. No fever."}
infant_stool_variation_1: {expect: infant_stool_variation, text: "宝宝两个多月，纯母乳，五天没拉了，屁很臭，吃奶睡觉都好，肚子软，不吐，上次拉的是黄色糊糊。"}
infant_indigestion_3: {expect: infant_indigestion, text: "七个月宝宝，刚加辅食，便便发绿，有奶瓣，有点酸味，一天拉三四次，不爱吃奶，不吐不烧。"}
