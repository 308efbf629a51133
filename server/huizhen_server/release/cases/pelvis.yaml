ectopic_pregnancy_1: {expect: ectopic_pregnancy, text: "A 28-year-old woman has had a nagging ache low down on her right side since yesterday and some brown spotting on her underwear. Her period is about two weeks late. She felt faint in the shower and the tip of her shoulder hurts. She was treated for chlamydia years ago. No fever or diarrhoea."}
ovarian_torsion_1: {expect: ovarian_torsion, text: "A 23-year-old woman was at the gym when she got a sudden, very bad pain in the left lower belly that comes in waves. She has thrown up three times. A scan last year showed a cyst on her ovary. Her periods are regular. No bleeding, fever or urinary symptoms."}
testicular_torsion_1: {expect: testicular_torsion, text: "A 15-year-old boy woke at 4 am with pain low in his tummy and was sick twice. He admits that his left ball is very sore and sits higher than the other. No injury, fever or stinging on passing water."}
pre_eclampsia_1: {expect: pre_eclampsia, text: "A 36-year-old woman, 34 weeks into her first pregnancy, has had a pounding headache for two days and sees flashing lights. Her rings no longer fit and her face looks puffy. The baby is moving well. No bleeding or contractions."}
placental_abruption_1: {expect: placental_abruption, text: "A 31-year-old smoker who is 35 weeks pregnant has sudden constant belly pain and passed a little dark blood from the vagina. Her bump feels rock hard and she has not felt the baby kick as much. Her waters have not broken."}
acute_pyelonephritis_1: {expect: acute_pyelonephritis, text: "A 34-year-old woman has had stinging when she pees for four days and keeps running to the toilet. Since last night she has been shivering and hot with an ache in the right side of her back below the ribs, and feels sick. No vaginal discharge or cough."}
cystitis_1: {expect: cystitis, text: "A 25-year-old woman says that for two days it burns to wee and she feels she has to go all the time but only a few drops come out. Her urine smells strong and looks cloudy. No fever, back pain or discharge."}
benign_prostatic_hyperplasia_1: {expect: benign_prostatic_hyperplasia, text: "A 71-year-old man gets up three or four times a night to pass water. For a year he has had to stand and wait for the flow to begin, it is just a trickle, and he feels that his bladder never quite empties. No blood, weight loss or pain."}
ureteric_calculus_1: {expect: ureteric_calculus, text: "A 42-year-old man has had three hours of agonising pain in waves from his left side down into his testicle. He is pacing and cannot get comfortable, has vomited, and his urine looked pink. No fever or diarrhoea."}
bladder_cancer_1: {expect: bladder_cancer, text: "A 68-year-old man, a retired painter and lifelong smoker, has twice this month noticed that his urine was bright red with a few clots. It did not hurt. No fever, loin pain or weight loss."}
endometriosis_1: {expect: endometriosis, text: "A 30-year-old woman has periods that have become so painful over three years that she misses work. Sex hurts deep inside and opening her bowels is painful during her period. She and her partner have been trying for a baby for 18 months without success. No fever or discharge."}
uterine_fibroids_1: {expect: uterine_fibroids, text: "A 44-year-old woman says her periods have been getting heavier and longer for a year, she soaks through a pad every hour and passes clots. She feels pressure in the pelvis, urinates more often and is tired. No bleeding after sex or weight loss."}
polycystic_ovary_syndrome_1: {expect: polycystic_ovary_syndrome, text: "A 24-year-old woman has only four or five periods a year. She has put on weight, has acne and plucks coarse dark hairs from her chin and upper lip. No milk from the breasts or hot flushes."}
menopausal_syndrome_1: {expect: menopausal_syndrome, text: "A 50-year-old woman has sudden waves of heat over her face and chest several times a day and wakes drenched. She is snappy and sleeps badly. Her periods have been further and further apart for a year. No weight loss or cough."}
ovarian_cancer_1: {expect: ovarian_cancer, text: "A 63-year-old woman has felt bloated for three months, her trousers are tight at the waist and she is full after a few bites. She has vague pelvic discomfort and needs to pee more often. Her sister had breast cancer. No rectal bleeding."}
bacterial_vaginosis_1: {expect: bacterial_vaginosis, text: "A 29-year-old woman has had a thin greyish discharge for two weeks that smells of fish, particularly after sex. It is not itchy or sore. No pelvic pain or fever."}
vulvovaginal_candidiasis_1: {expect: vulvovaginal_candidiasis, text: "A 32-year-old woman finished antibiotics last week and is now very itchy and sore down below with a thick white lumpy discharge that has no smell. It stings when urine touches the skin. No fever."}
acute_pelvic_inflammatory_disease_1: {expect: acute_pelvic_inflammatory_disease, text: "A 21-year-old woman with a new boyfriend has had five days of aching across the lower abdomen, pain during sex, a yellow smelly discharge and some bleeding between her periods. She feels feverish. They do not use condoms. No vomiting or diarrhoea."}
intussusception_1: {expect: intussusception, text: "A 9-month-old boy has had bouts of screaming every 20 minutes since this morning, pulling his knees up to his chest and going pale. Between bouts he is floppy and sleepy. He vomited three times and his nappy had red jelly in it. No fever."}
pyloric_stenosis_1: {expect: pyloric_stenosis, text: "A 5-week-old boy has been bringing up his milk forcefully after every feed for a week, so that it shoots across the room. It is never green. He wants to feed again straight away, has fewer wet nappies and is not gaining weight. No fever or diarrhoea."}
bronchiolitis_1: {expect: bronchiolitis, text: "A 5-month-old girl had a runny nose for three days and now has a wet cough and fast noisy breathing with wheeze. The skin sucks in between her ribs and she is taking half of her usual bottles. Mild fever. No rash."}
croup_1: {expect: croup, text: "A 2-year-old boy with a cold woke at midnight with a cough that sounds like a seal, a hoarse cry and a harsh noise when he breathes in. It eased in the cold air. No drooling or choking."}
kawasaki_disease_1: {expect: kawasaki_disease, text: "A 3-year-old boy has had a high temperature for six days despite antibiotics. He is miserable, both eyes are bloodshot without pus, his lips are red and cracked, his hands and feet are puffy and he has a blotchy rash. No cough."}
neonatal_sepsis_1: {expect: neonatal_sepsis, text: "A 9-day-old baby girl has been hard to wake for feeds since yesterday, sucks weakly and feels floppy. Her skin looks mottled and she feels hot. Her mother's waters broke two days before the birth. No rash or diarrhoea."}
breast_cancer_1: {expect: breast_cancer, text: "A 58-year-old woman found a hard lump in her left breast while showering two months ago. It does not hurt, but the skin over it is puckered and the nipple has started to turn inwards. No fever."}
nephrotic_syndrome_1: {expect: nephrotic_syndrome, text: "A 4-year-old boy has woken with puffy eyes for a week, and now his legs and tummy are swollen. His mother says his wee is frothy and he has gained 2 kg. No fever, itch or blood in the urine."}
acute_urinary_retention_1: {expect: acute_urinary_retention, text: "A 76-year-old man has not been able to pass any water since last night despite a desperate urge. His lower belly is painful and swollen. He took a cold remedy yesterday and has had a poor stream for years. No fever or leg weakness."}
chronic_kidney_disease_1: {expect: chronic_kidney_disease, text: "患者男，56岁。主诉：发现血肌酐升高3年，乏力纳差1月。现病史：3年前体检血肌酐160umol/L，尿蛋白2+，未规律诊治。近1月乏力、食欲减退，夜尿3-4次，无胸闷气促。既往史：高血压10年，痛风5年。查体：BP 158/94mmHg，贫血貌，双下肢轻度凹陷性水肿。辅助检查：肌酐356umol/L，Hb 96g/L，彩超示双肾实质回声增强，皮髓质分界不清，左肾囊肿。"}
ureteric_calculus_2: {expect: ureteric_calculus, text: "患者男，47岁。主诉：右侧腰腹部疼痛2天。现病史：2天前无明显诱因出现右腰部阵发性胀痛，伴恶心，无发热，无肉眼血尿。既往史：高血压。专科查体：右肾区叩击痛(+)，右输尿管走行区压痛，膀胱区无隆起。CT：右侧输尿管上段见约0.8cm高密度影，其上输尿管及肾盂扩张积水，前列腺钙化，肝囊肿。"}
renal_calculus_1: {expect: renal_calculus, text: "患者女，52岁。主诉：左腰部酸胀不适半年。现病史：半年来左腰间断隐痛，活动后明显，无尿频尿急，无发热。既往史：糖尿病。专科查体：左肾区轻叩痛。彩超：左肾下盏见1.8cm强回声团，后伴声影；脂肪肝。尿常规红细胞2+。"}
benign_prostatic_hyperplasia_2: {expect: benign_prostatic_hyperplasia, text: "患者男，74岁。主诉：进行性排尿困难3年，加重1周。现病史：尿线变细，射程短，尿后滴沥，夜尿4-5次，无血尿。既往史：冠心病，脑梗死。专科查体：直肠指检前列腺II度增大，质韧，表面光滑，中央沟变浅，未及结节。彩超：前列腺5.5×4.8×4.6cm，残余尿120ml。PSA 3.1ng/ml。"}
prostate_cancer_1: {expect: prostate_cancer, text: "患者男，77岁。主诉：发现PSA升高2月。现病史：2月前体检PSA 48ng/ml，伴排尿不畅，腰骶部酸痛。既往史：高血压。专科查体：前列腺增大，右侧叶可及质硬结节。MRI：前列腺右侧外周带异常信号，PI-RADS 5分。"}
renal_cell_carcinoma_1: {expect: renal_cell_carcinoma, text: "患者男，61岁。主诉：体检发现左肾占位1周。现病史：无腰痛，无血尿，无发热。既往史：高血压，吸烟30年。专科查体：双肾区无叩痛。增强CT：左肾中极4.5cm类圆形肿块，动脉期明显不均匀强化，呈快进快出。"}
hydrocele_1: {expect: hydrocele, text: "患儿男，4岁。主诉：发现右侧阴囊肿物半年。现病史：肿物晨起较小，活动后增大，无疼痛。专科查体：右侧阴囊可及3×2cm囊性包块，无压痛，不能还纳，透光试验(+)。"}
uterine_fibroids_2: {expect: uterine_fibroids, text: "患者女，46岁。主诉：经量增多1年，发现盆腔包块1月。现病史：平素月经规律，近1年经量较前增多一倍，有血块，经期延长至10天，无痛经。既往史：剖宫产术后。妇科检查：外阴已婚式，阴道畅，宫颈光滑，子宫增大如孕3月，质硬，表面不平，双附件未及异常。彩超：子宫前壁肌层见6.5×5.8cm低回声结节，边界清。Hb 88g/L。"}
endometrial_polyp_1: {expect: endometrial_polyp, text: "患者女，38岁。主诉：经期延长半年。现病史：月经淋漓10余天方净，偶有经间期出血，无腹痛。妇科检查：子宫前位，正常大小，无压痛，双附件区未及包块。彩超：宫腔内见1.5×0.8cm稍高回声团，可见条状血流。宫颈纳氏囊肿。"}
cervical_cancer_1: {expect: cervical_cancer, text: "患者女，51岁。主诉：同房后阴道出血4月。现病史：伴阴道排液，有异味，无腹痛。既往史：高血压。妇科检查：宫颈见直径3cm菜花样赘生物，质脆，触之易出血，宫旁无增厚。HPV16阳性。"}
endometrial_cancer_1: {expect: endometrial_cancer, text: "患者女，62岁。主诉：绝经10年，阴道不规则流血2月。既往史：高血压、糖尿病。查体：体型肥胖，宫颈光滑，子宫稍大。彩超：子宫内膜厚1.6cm，回声不均，血流丰富。"}
ectopic_pregnancy_2: {expect: ectopic_pregnancy, text: "患者女，30岁。主诉：停经48天，阴道少量流血5天，下腹痛3小时。妇科检查：宫颈举痛(+)，左附件区增厚压痛。血HCG 2350IU/L。彩超：宫内未见孕囊，左附件区见3.0×2.2cm混合回声包块，盆腔积液。"}
missed_miscarriage_1: {expect: missed_miscarriage, text: "患者女，33岁。主诉：停经11周，发现胚胎停育1天。现病史：早孕反应2周前消失，无腹痛，少许褐色分泌物。妇科检查：宫口闭，子宫如孕50天大小。彩超：宫内孕囊，胚芽长1.2cm，未见原始心管搏动。"}
placenta_praevia_1: {expect: placenta_praevia, text: "患者女，34岁。主诉：停经32周，阴道流血2小时。现病史：睡眠中出现阴道流血，色鲜红，无腹痛，胎动如常。既往剖宫产1次，人流2次。产科检查：子宫软，无压痛，胎头高浮，胎心140次/分。"}
prelabour_rupture_of_membranes_1: {expect: prelabour_rupture_of_membranes, text: "患者女，27岁。主诉：停经38+4周，阴道流液3小时。现病史：3小时前无诱因阴道流出清亮液体，无腹痛及阴道流血，胎动正常。产科检查：宫高33cm，胎心142次/分，未及宫缩，宫口未开，pH试纸变蓝。"}
gestational_diabetes_1: {expect: gestational_diabetes, text: "患者女，35岁。主诉：停经28周，发现血糖升高2周。现病史：孕26周OGTT 5.4-10.8-9.0mmol/L，饮食控制欠佳，无腹痛，无阴道流血流液，胎动好。母亲患糖尿病。"}
hellp_syndrome_1: {expect: hellp_syndrome, text: "患者女，32岁。主诉：停经35周，右上腹痛伴恶心1天。查体：BP 162/108mmHg，双下肢水肿。血小板62×10^9/L，ALT 210U/L，LDH 860U/L，尿蛋白3+。"}
breast_fibroadenoma_1: {expect: breast_fibroadenoma, text: "患者女，24岁。主诉：发现右乳肿物1年。现病史：约花生米大小，缓慢增大，无疼痛，无乳头溢液。专科查体：右乳外上象限10点可及2×1.5cm肿物，质韧，边界清，活动度好，腋窝未及肿大淋巴结。彩超：右乳低回声结节，BI-RADS 3类。"}
neonatal_hyperbilirubinaemia_1: {expect: neonatal_hyperbilirubinaemia, text: "患儿男，5天。主诉：皮肤黄染3天。现病史：足月顺产，生后第2天出现颜面黄染，渐加重波及躯干四肢，吃奶可，无发热，无抽搐，大便黄。查体：反应可，全身皮肤重度黄染，前囟平软。经皮胆红素19.8mg/dl。"}
paediatric_bronchopneumonia_1: {expect: paediatric_bronchopneumonia, text: "患儿女，2岁。主诉：咳嗽5天，发热3天。现病史：阵发性连声咳，有痰不易咳出，热峰39.3℃，精神食纳欠佳，无喘息，无呕吐腹泻。查体：R 42次/分，咽充血，双肺呼吸音粗，可闻及固定中细湿啰音。胸片：双肺纹理增多，沿纹理见斑片影。"}
febrile_seizure_1: {expect: febrile_seizure, text: "患儿男，1岁8月。主诉：发热半天，抽搐1次。现病史：体温39.6℃时突然双眼上翻，四肢抽动，呼之不应，约2分钟自行缓解，醒后精神可。查体：咽充血，颈软，病理征阴性。"}
mesenteric_adenitis_1: {expect: mesenteric_adenitis, text: "患儿男，6岁。主诉：间断腹痛3天。现病史：1周前感冒，3天来脐周阵发性疼痛，低热，呕吐1次。查体：腹软，脐周轻压痛，无反跳痛。彩超：腹腔见多个低回声淋巴结，较大1.5×0.7cm。"}
membranous_nephropathy_1: {expect: membranous_nephropathy, text: "患者男，58岁。主诉：双下肢水肿2月。现病史：伴尿中泡沫增多，无肉眼血尿，无皮疹关节痛。既往体健。白蛋白23g/L，24小时尿蛋白定量6.8g，胆固醇8.9mmol/L，肌酐78umol/L，抗PLA2R抗体阳性。"}
acute_kidney_injury_1: {expect: acute_kidney_injury, text: "患者男，69岁。主诉：尿量减少3天。现病史：5天前腹泻后自服布洛芬，近3天每日尿量约300ml，伴恶心乏力。既往高血压，上月肾功能正常。肌酐486umol/L，钾5.9mmol/L，彩超双肾大小正常。"}
fournier_gangrene_1: {expect: fournier_gangrene, text: "患者男，60岁。主诉：阴囊肿痛伴发热3天。既往糖尿病。专科查体：T 39.2℃，阴囊及会阴红肿，局部皮肤发黑坏死，有恶臭，可及捻发感。"}
tubo_ovarian_abscess_1: {expect: tubo_ovarian_abscess, text: "患者女，41岁。主诉：下腹痛10天，高热3天。现病史：白带多呈脓性，肛门坠胀。宫内节育器10年。妇科检查：宫颈举痛，右附件区可及8cm囊性包块，触痛明显。WBC 18×10^9/L。"}
eclampsia_1: {expect: eclampsia, text: "初产妇，26岁，妊娠37周，头痛眼花3天，今晨突然全身抽搐1次，随后昏迷。血压175/115mmHg，尿蛋白(+++)，水肿(++)。"}
uterine_rupture_1: {expect: uterine_rupture, text: "经产妇，33岁，孕39周，2年前剖宫产。产程中突感下腹撕裂样剧痛，随后宫缩停止，面色苍白，血压80/50mmHg，腹壁下清楚扪及胎体，胎心消失。"}
amniotic_fluid_embolism_1: {expect: amniotic_fluid_embolism, text: "初产妇，35岁，孕40周，缩宫素引产，宫缩强，破膜后不久突然呛咳、寒战、呼吸困难、发绀，血压70/40mmHg，阴道流血不凝。"}
postpartum_haemorrhage_1: {expect: postpartum_haemorrhage, text: "女，29岁，阴道分娩一4200g男婴，胎盘娩出后阴道阵发性大量流血约800ml，色暗红有血块，子宫软，轮廓不清，按摩后变硬。"}
acute_fatty_liver_of_pregnancy_1: {expect: acute_fatty_liver_of_pregnancy, text: "初产妇，28岁，孕36周，恶心呕吐、乏力1周，皮肤黄染2天，烦渴。血糖2.6mmol/L，ALT 260U/L，凝血酶原时间延长，肝炎病毒标志物阴性。"}
fetal_distress_1: {expect: fetal_distress, text: "初孕妇，孕41周，自觉胎动明显减少1天。胎心100次/分，监护见频发晚期减速，羊水III度污染。"}
chorioamnionitis_1: {expect: chorioamnionitis, text: "女，30岁，孕34周，破膜3天，今日体温38.6℃，脉搏112次/分，胎心172次/分，宫体压痛，阴道分泌物有臭味。"}
puerperal_infection_1: {expect: puerperal_infection, text: "女，27岁，剖宫产后5天，寒战发热2天，下腹痛，恶露量多浑浊有臭味，宫底平脐，压痛明显。"}
incomplete_miscarriage_1: {expect: incomplete_miscarriage, text: "女，26岁，停经9周，阵发性下腹痛伴阴道大量流血3小时，有肉样组织排出。宫口已开，有组织物堵塞。"}
ruptured_ovarian_cyst_1: {expect: ruptured_ovarian_cyst, text: "女，22岁，月经周期第23天，性生活后突发右下腹痛2小时，肛门坠胀，无停经。尿妊娠试验阴性，后穹隆穿刺抽出不凝血。"}
hydatidiform_mole_1: {expect: hydatidiform_mole, text: "女，24岁，停经3个月，不规则阴道流血10天，呕吐剧烈。宫底平脐，未闻及胎心，B超宫腔内呈落雪状。"}
acute_glomerulonephritis_1: {expect: acute_glomerulonephritis, text: "男孩，8岁，2周前患扁桃体炎，3天来晨起眼睑浮肿，尿少，尿呈洗肉水样。血压135/90mmHg，尿蛋白(+)，红细胞满视野，补体C3降低。"}
rapidly_progressive_glomerulonephritis_1: {expect: rapidly_progressive_glomerulonephritis, text: "男，45岁，水肿、血尿2周，进行性少尿5天。血压165/100mmHg，尿蛋白(++)，红细胞管型，血肌酐由150升至680umol/L，双肾增大。"}
urethral_injury_1: {expect: urethral_injury, text: "男，35岁，施工时骑跨于钢管上，会阴部肿痛，尿道口滴血，不能排尿4小时，阴囊淤血。"}
bladder_rupture_1: {expect: bladder_rupture, text: "男，40岁，酒后憋尿时下腹被踢伤，腹痛，有尿意但排不出尿。导尿管插入顺利，仅引出少量血尿，注入200ml盐水只抽出50ml。"}
renal_injury_1: {expect: renal_injury, text: "男，28岁，从高处跌落左腰部着地3小时，左腰痛，全程肉眼血尿，左腰部饱满，压痛。"}
neonatal_respiratory_distress_syndrome_1: {expect: neonatal_respiratory_distress_syndrome, text: "男婴，胎龄30周早产，生后3小时出现进行性呼吸困难，呼气性呻吟，青紫，三凹征阳性。胸片两肺透亮度降低，见支气管充气征。"}
necrotising_enterocolitis_1: {expect: necrotising_enterocolitis, text: "早产儿，生后10天，配方奶喂养，腹胀、呕吐胆汁样物1天，便血，反应差。腹部X线见肠壁积气。"}
haemolytic_disease_of_newborn_1: {expect: haemolytic_disease_of_newborn, text: "足月女婴，生后14小时出现黄疸，迅速加重，肝脾轻度肿大，Hb 110g/L。母亲血型O型，患儿A型。"}
intestinal_malrotation_1: {expect: intestinal_malrotation, text: "A 6-day-old boy who had been feeding well suddenly began to vomit bright green fluid this morning. He is unsettled and pale and his tummy is slightly swollen. He passed meconium on the first day. No fever."}
rickets_1: {expect: rickets, text: "男婴，10个月，冬季出生，人工喂养，很少户外活动，近2月夜惊多汗、烦躁。枕秃，方颅，肋缘外翻，尚未出牙。"}
rotavirus_enteritis_1: {expect: rotavirus_enteritis, text: "宝宝11个月，前天开始发烧还吐，昨天起一天拉十来次，像蛋花汤一样全是水，没有血，尿也少了，哭起来没什么眼泪。"}
lactational_mastitis_1: {expect: lactational_mastitis, text: "我30岁，生完孩子三周，在喂奶，昨天右边奶堵了，有个硬块，又红又烫，一碰就疼，晚上烧到39度。"}
chronic_prostatitis_1: {expect: chronic_prostatitis, text: "我男的32岁，开车久坐，半年来老是会阴那里坠胀，小便次数多，尿不干净，早上尿道口有点白色的东西，不发烧。"}
primary_dysmenorrhoea_1: {expect: primary_dysmenorrhoea, text: "我17岁女生，每次来大姨妈第一天小肚子就疼得厉害，出冷汗想吐，两天就好了，B超没问题。"}
stress_urinary_incontinence_1: {expect: stress_urinary_incontinence, text: "我女，55岁，生过两个孩子，这两年一咳嗽打喷嚏或者跳绳尿就漏出来，要垫护垫，小便不疼。"}
paraphimosis_1: {expect: paraphimosis, text: "男孩12岁，洗澡时把包皮翻上去后翻不回来了，现在3个小时，龟头肿得发紫，很疼。"}
preterm_labour_1: {expect: preterm_labour, text: "我怀孕31周，今天肚子一阵一阵发紧发硬，十分钟一次，腰酸，内裤上有点粉色的血。"}
preterm_labour_2: {expect: preterm_labour, text: "女，30岁，停经32周，阵发性下腹痛1天。停经40天查尿HCG阳性，早孕反应轻，停经4月感胎动。可及不规律宫缩。"}
term_labour_1: {expect: term_labour, text: "女，28岁。主诉：停经39+2周，见红伴下腹阵痛5小时。停经35天自测尿妊娠试验阳性，B超提示宫内早孕，孕4月感胎动至今。宫口开2cm。"}
threatened_miscarriage_1: {expect: threatened_miscarriage, text: "女，28岁，停经52天，阴道少量流血2天，轻微下腹坠胀。尿HCG阳性。"}
early_pregnancy_1: {expect: early_pregnancy, text: "女，26岁，停经45天，恶心，乳房胀痛，尿HCG阳性。"}
ectopic_pregnancy_3: {expect: ectopic_pregnancy, text: "女，29岁，停经45天，突发下腹痛2小时，头晕。"}
placenta_praevia_2: {expect: placenta_praevia, text: "女，31岁，停经30周，夜间阴道流血，无腹痛。"}
iga_vasculitis_nephritis_1: {expect: iga_vasculitis_nephritis, text: "男孩，9岁，3周前双下肢紫癜伴腹痛，今查尿蛋白(++)，尿红细胞(+++)，血小板正常。"}
caesarean_scar_pregnancy_1: {expect: caesarean_scar_pregnancy, text: "女，34岁，停经50天，阴道少量流血。3年前剖宫产。彩超：孕囊位于子宫前壁下段切口处。"}
imperforate_hymen_1: {expect: imperforate_hymen, text: "A 14-year-old girl has had cramping lower abdominal pain every month for half a year and now finds it hard to pee. She has not yet started menstruating although her breasts have developed."}
priapism_1: {expect: priapism, text: "A 24-year-old man has had a painful erection for six hours that will not go down."}
childhood_urinary_infection_1: {expect: childhood_urinary_infection, text: "A 10-month-old girl has had a fever for three days, is off her milk and has vomited twice. Her urine smells strong. No cough, runny nose or rash."}
infant_reflux_1: {expect: infant_reflux, text: "A 3-month-old boy spits up a little milk after most feeds but is happy and gaining weight well. No fever."}
oesophageal_atresia_1: {expect: oesophageal_atresia, text: "男婴，生后6小时，口吐泡沫，喂奶即呛咳、发绀，胃管插入受阻。"}
uterine_perforation_1: {expect: uterine_perforation, text: "女，27岁，哺乳期，人工流产术中突感下腹剧痛，探针有无底感。"}
bilirubin_encephalopathy_1: {expect: bilirubin_encephalopathy, text: "男婴，生后5天，皮肤重度黄染，嗜睡拒奶1天，尖叫，肌张力增高。总胆红素480umol/L。"}
umbilical_cord_prolapse_1: {expect: umbilical_cord_prolapse, text: "孕38周，臀位，破膜后胎心80次/分，阴道内触及脐带。"}
ectopic_pregnancy_4: {expect: ectopic_pregnancy, text: "女，31岁，停经46天，下腹痛伴阴道少量流血1天。既往史：3年前孕39周剖宫产。"}
