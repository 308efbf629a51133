unstable_angina_1: {expect: unstable_angina, text: "A 64-year-old man with diabetes says that for two weeks he gets a weight on his breastbone after a few steps, whereas he used to manage a mile. Last night it came on while he was watching television and went after ten minutes. No cough, fever or leg swelling."}
stemi_1: {expect: stemi, text: "A 57-year-old smoker was shovelling gravel an hour ago when he felt as though someone was standing on his chest. It has not let up, his left arm aches, he threw up once and his shirt is soaked with sweat. No fever or cough."}
stable_angina_1: {expect: stable_angina, text: "A 61-year-old woman has for six months had a band around her chest whenever she walks uphill, more so in cold wind. She stops and it passes in two or three minutes. It never wakes her. No cough or heartburn."}
chronic_heart_failure_1: {expect: chronic_heart_failure, text: "A 78-year-old man has become more and more puffed over two months and now has to stop halfway up the stairs. He has taken to sleeping in his recliner, his shoes no longer fit and he has put on 5 kg. He is off his food. Heart attack eight years ago. No fever or chest pain."}
acute_heart_failure_1: {expect: acute_heart_failure, text: "An 81-year-old woman with high blood pressure ran out of her water pills. She woke at 3 am fighting for air and had to sit by the open window. She is bringing up foamy spit and both ankles are puffy. No fever or chest pain."}
atrial_fibrillation_1: {expect: atrial_fibrillation, text: "A 70-year-old man says that since yesterday his heart has been beating all over the place. He feels washed out and a bit winded on the stairs. He drank a lot at a wedding. No chest pain or fainting."}
supraventricular_tachycardia_1: {expect: supraventricular_tachycardia, text: "A 26-year-old woman has spells in which her heart takes off like a switch has been flipped, too fast to count, and stops just as suddenly after twenty minutes. Holding her breath sometimes ends it. She feels lightheaded. No weight loss."}
pericarditis_1: {expect: pericarditis, text: "A 29-year-old man had a cold last week. For two days he has had a stabbing pain in the middle of his chest that is bad when he lies on his back or takes a big breath and is easier when he hunches forward. No leg swelling or sputum."}
myocarditis_1: {expect: myocarditis, text: "A 22-year-old student had a flu-like illness ten days ago. Now he is exhausted, gets out of breath crossing the room, and feels his heart racing, with an ache in the chest. No wheeze or phlegm."}
infective_endocarditis_1: {expect: infective_endocarditis, text: "A 58-year-old man with a leaky heart valve had a tooth pulled six weeks ago. For a month he has had fevers, sweats at night, no appetite and aching joints. He has noticed thin dark lines under his fingernails and sore spots on his fingertips. No cough or dysuria."}
aortic_dissection_1: {expect: aortic_dissection, text: "A 66-year-old man with untreated high blood pressure felt something rip inside his chest 40 minutes ago. The pain was 10/10 from the first second and is now between his shoulder blades. His left leg feels numb. No cough or fever."}
ruptured_aortic_aneurysm_1: {expect: ruptured_aortic_aneurysm, text: "A 76-year-old male smoker developed sudden agonising pain in his left flank and belly an hour ago and passed out briefly. He is grey and clammy. He had noticed a heartbeat in his stomach for months. No blood in the urine."}
acute_limb_ischaemia_1: {expect: acute_limb_ischaemia, text: "A 79-year-old woman with atrial fibrillation stopped her blood thinner. Three hours ago her right leg suddenly became very painful; it has gone white and is like ice and she can barely wiggle her toes. No injury or swelling."}
deep_vein_thrombosis_1: {expect: deep_vein_thrombosis, text: "A 45-year-old woman on the pill returned from a twelve-hour flight four days ago. Her left calf is tight and sore and looks bigger than the right. No injury, fever or breathlessness."}
pulmonary_embolism_1: {expect: pulmonary_embolism, text: "A 52-year-old woman had a knee replacement ten days ago. This morning she abruptly could not catch her breath and gets a stab in the right side of the chest each time she breathes in. She coughed up a streak of blood. No fever."}
spontaneous_pneumothorax_1: {expect: spontaneous_pneumothorax, text: "A lanky 20-year-old man who smokes was sitting in class when he had a sudden stab in the left side of his chest two hours ago. He cannot get a full breath since. No injury, fever or sputum."}
community_acquired_pneumonia_1: {expect: community_acquired_pneumonia, text: "A 67-year-old woman has had a cough for five days that became productive, with thick greenish stuff. She has shivers, a temperature of 39 C, no appetite and is winded walking to the toilet. Her right side hurts when she coughs. No runny nose."}
asthma_exacerbation_1: {expect: asthma_exacerbation, text: "A 19-year-old woman with asthma stayed in a house with cats. Since last night her chest is whistling, she is using her blue puffer every hour without much benefit and can only get out a few words at a time. No fever."}
copd_1: {expect: copd, text: "A 68-year-old man who has smoked a pack a day for 45 years has for years cleared phlegm every morning and can no longer keep up with his wife on walks. He gets bronchitis every winter. No fever, blood in the sputum or ankle swelling."}
copd_exacerbation_1: {expect: copd_exacerbation, text: "A 72-year-old woman with emphysema on home oxygen has for three days been more breathless than usual, and her phlegm has increased and changed colour to green. She needs her nebuliser more often. No chest pain."}
pulmonary_tuberculosis_1: {expect: pulmonary_tuberculosis, text: "A 34-year-old man recently released from prison has coughed for two months, lately with specks of blood. He soaks the sheets at night, feels feverish in the evenings and his clothes have become loose. No wheeze."}
lung_cancer_1: {expect: lung_cancer, text: "A 69-year-old woman with 50 pack-years has a nagging cough that has not gone in four months despite two courses of antibiotics. Her tissue has been blood-tinged after coughing, her voice is husky and she has lost 7 kg. No fever."}
vasovagal_syncope_1: {expect: vasovagal_syncope, text: "An 18-year-old woman was in a long queue on a hot day when she felt sick and warm, her vision closed in and she keeled over. She came to within 20 seconds and knew where she was. No tongue biting or chest pain."}
peripheral_arterial_disease_1: {expect: peripheral_arterial_disease, text: "A 70-year-old diabetic smoker has for a year had cramps in his right calf after two blocks, which go when he stands still. The foot feels cold and the hair on the shin has gone. No back pain."}
obstructive_sleep_apnoea_1: {expect: obstructive_sleep_apnoea, text: "A 49-year-old obese lorry driver nods off at traffic lights and never feels rested. His wife says he snores like a train, then goes silent and snorts awake. Headaches on waking for two years. No low mood."}
costochondritis_1: {expect: costochondritis, text: "A 27-year-old woman has had a week of sharp pain just left of the breastbone, worse when she reaches or twists. It hurts when she presses on the spot. No breathlessness, fever or cough."}
peripartum_cardiomyopathy_1: {expect: peripartum_cardiomyopathy, text: "A 35-year-old woman delivered twins three weeks ago. She is increasingly breathless, props herself on four pillows, coughs at night and has swollen ankles. No fever or calf pain."}
airway_foreign_body_1: {expect: airway_foreign_body, text: "A 2-year-old boy was eating peanuts and running about yesterday when he gagged, went red and coughed violently. He has coughed and wheezed on and off since. No fever or runny nose."}
unstable_angina_2: {expect: unstable_angina, text: "男，66岁。主诉：间断胸闷胸痛3年，加重1周。现病史：3年前活动时出现心前区闷痛，休息数分钟可缓解。近1周发作次数增多，平地步行50米即发作，夜间亦有发作，伴肩背部酸困，含服速效救心丸约10分钟缓解。既往史：高血压10年，糖尿病5年。查体：BP 146/84mmHg，双肺呼吸音清，律齐，双下肢无水肿。肌钙蛋白正常。"}
nstemi_1: {expect: nstemi, text: "女，74岁。主诉：胸闷伴出汗6小时。现病史：6小时前休息时出现胸骨后憋闷，持续约1小时，伴出汗、恶心。既往史：糖尿病15年，腔隙性脑梗死。查体：心率92次/分，律齐。心电图：V3-V6导联ST段下移0.15mV。肌钙蛋白I 3.2ng/ml。"}
stemi_2: {expect: stemi, text: "男，52岁。主诉：上腹痛伴大汗3小时。现病史：3小时前饮酒后突发剑突下闷痛，持续不缓解，伴大汗、呕吐1次。既往史：吸烟30年，脂肪肝。查体：BP 96/60mmHg，心率52次/分，腹软无压痛。心电图：II、III、aVF导联ST段上抬0.2-0.3mV。"}
chronic_heart_failure_2: {expect: chronic_heart_failure, text: "女，80岁。主诉：反复胸闷气喘5年，加重伴双下肢浮肿10天。现病史：近10天稍动即喘，夜间需高枕，伴腹胀纳差、尿量减少。既往史：高血压、房颤、胆囊结石。查体：颈静脉充盈，双下肺可闻及细湿啰音，心界向左下扩大，双下肢中度凹陷性水肿。NT-proBNP 6800pg/ml。"}
complete_heart_block_1: {expect: complete_heart_block, text: "男，79岁。主诉：头晕乏力1周，晕厥1次。现病史：1周来头晕、全身乏力，今晨突发意识丧失，约1分钟自行苏醒。既往史：高血压，前列腺增生。查体：心率36次/分，律齐。心电图：P波与QRS波无固定关系，室性逸搏心律。"}
ventricular_tachycardia_1: {expect: ventricular_tachycardia, text: "男，68岁。主诉：突发心悸2小时。现病史：2小时前突发心慌，伴出汗、眼前发黑。既往史：陈旧性前壁心肌梗死。查体：BP 85/55mmHg，心率182次/分。心电图：宽QRS波心动过速，可见心室夺获。"}
ventricular_premature_beats_1: {expect: ventricular_premature_beats, text: "女，46岁。主诉：间断心悸半年。现病史：半年来心慌，有心脏落空感，劳累后明显，无黑矇晕厥。既往史：子宫肌瘤。查体：心律不齐，可闻及期前收缩。动态心电图：频发室性早搏18000次，部分呈二联律。"}
hypertensive_emergency_1: {expect: hypertensive_emergency, text: "男，55岁。主诉：头痛伴视物模糊5小时。现病史：自行停用降压药1周，5小时前头部胀痛剧烈，恶心呕吐，视物模糊。既往史：高血压8年。查体：BP 226/132mmHg，神清，四肢肌力5级。头颅CT未见出血。"}
essential_hypertension_1: {expect: essential_hypertension, text: "女，58岁。主诉：发现血压升高5年，头昏1周。现病史：5年前体检测血压偏高，最高170/100mmHg，间断服用硝苯地平，近1周头昏头胀，颈项发紧，血压波动。既往史：高脂血症。查体：BP 162/96mmHg，心肺未见异常。"}
aortic_dissection_2: {expect: aortic_dissection, text: "男，49岁。主诉：突发胸背痛4小时。现病史：4小时前突发胸背部剧烈疼痛，难以忍受，向腰腹部蔓延，伴大汗。既往史：高血压未治疗。查体：右上肢血压190/105mmHg，左上肢150/90mmHg。CTA：降主动脉呈双腔改变，可见破口。"}
copd_exacerbation_2: {expect: copd_exacerbation, text: "男，76岁。主诉：反复咳痰喘20年，加重5天。现病史：每逢冬春季发作，5天前受凉后再发，咳黄粘痰，不易咳出，动则气喘。既往史：高血压，吸烟50年。查体：桶状胸，双肺呼吸音低，可闻及散在干湿性啰音。CT：肺气肿，肺大疱，主动脉钙化。"}
community_acquired_pneumonia_2: {expect: community_acquired_pneumonia, text: "女，43岁。主诉：咳嗽咳痰伴发热4天。现病史：受凉后咳嗽，咳黄白痰，体温最高38.9℃，伴周身酸痛。既往史：甲状腺结节。查体：右下肺可闻及湿啰音。CT：右肺下叶片絮状密度增高影，边缘模糊。"}
bronchiectasis_1: {expect: bronchiectasis, text: "女，59岁。主诉：反复咳嗽咳脓痰15年，咯血2天。现病史：每日咳痰约60ml，2天前咯鲜血数口。既往史：幼年患百日咳。查体：左下肺湿啰音。CT：左下叶支气管管腔增宽、管壁增厚，呈囊状改变。"}
lung_cancer_2: {expect: lung_cancer, text: "男，67岁。主诉：咳嗽伴痰中带血丝2月。现病史：阵发性呛咳，右胸隐痛，体重下降4kg。既往史：吸烟40年，冠心病。CT：右肺上叶软组织密度影，约4.2×3.5cm，边缘见分叶及短毛刺，纵隔多发肿大淋巴结，肝囊肿。"}
spontaneous_pneumothorax_2: {expect: spontaneous_pneumothorax, text: "男，18岁。主诉：左侧胸痛伴胸闷1天。现病史：打篮球时突感左胸疼痛，深吸气加重。既往体健。查体：体型瘦长，左肺呼吸音明显减低。胸片：左肺外带见无肺纹理透亮区，肺组织压缩约50%。"}
pulmonary_embolism_2: {expect: pulmonary_embolism, text: "女，69岁。主诉：活动后气促5天，晕厥1次。现病史：股骨颈骨折后卧床3周，5天来气促，今如厕后晕倒。既往史：高血压。查体：心率112次/分，SpO2 88%，双肺呼吸音清，左下肢较右侧增粗。D-二聚体 8.6mg/L。"}
deep_vein_thrombosis_2: {expect: deep_vein_thrombosis, text: "男，63岁。主诉：左下肢肿痛3天。现病史：结肠癌术后2周，左下肢肿胀，行走时加重。专科查体：左小腿周径较对侧粗4cm，张力高，足背动脉搏动可。彩超：左股浅静脉、腘静脉内低回声充填，探头加压管腔不能压闭。"}
varicose_veins_1: {expect: varicose_veins, text: "男，61岁。主诉：右下肢蚯蚓状突起10年。现病史：久站后小腿酸胀，晨轻暮重，近1年踝部皮肤发黑瘙痒。既往史：高血压。专科查体：右小腿内侧浅静脉迂曲成团，Trendelenburg试验阳性，Perthes试验阴性。"}
rib_fracture_1: {expect: rib_fracture, text: "男，56岁。主诉：摔伤致右胸疼痛1天。现病史：骑电动车摔倒，右胸撞到车把，咳嗽翻身时痛剧。既往史：糖尿病。专科查体：右侧胸壁压痛，胸廓挤压征(+)。CT：右侧第5、6肋骨骨皮质不连续。"}
empyema_1: {expect: empyema, text: "男，58岁。主诉：发热伴左胸痛2周。现病史：按肺炎输液10天仍高热，气短。既往史：糖尿病。查体：左下肺叩浊，呼吸音消失。超声：左侧胸腔积液伴多发分隔。穿刺抽出黄色混浊脓性液体。"}
respiratory_failure_1: {expect: respiratory_failure, text: "男，78岁。主诉：咳喘20年，神志不清半天。现病史：近3天喘憋加重，今呼之能应但答非所问。既往史：慢阻肺。查体：嗜睡，球结膜水肿，口唇紫绀。血气：pH 7.24，PaO2 48mmHg，PaCO2 88mmHg。"}
tuberculous_pleurisy_1: {expect: tuberculous_pleurisy, text: "男，25岁。主诉：右胸痛伴低热20天，气促1周。现病史：午后发热，夜间盗汗，干咳。查体：右下肺叩诊实音，呼吸音消失。胸水：淡黄色，李凡他试验阳性，单核细胞90%，ADA 68U/L。"}
pulmonary_nodule_1: {expect: pulmonary_nodule, text: "女，51岁。主诉：体检发现右肺结节半年。现病史：无咳嗽咳痰，无胸痛咯血。既往史：乳腺增生。查体：双肺呼吸音清。CT：右肺上叶磨玻璃结节，直径8mm。"}
idiopathic_pulmonary_fibrosis_1: {expect: idiopathic_pulmonary_fibrosis, text: "男，71岁。主诉：干咳伴活动后气短2年。现病史：逐年加重，上一层楼即需休息。既往史：胃食管反流。查体：杵状指，双下肺可闻及爆裂音。HRCT：双下肺胸膜下网格状、蜂窝状改变。"}
dilated_cardiomyopathy_1: {expect: dilated_cardiomyopathy, text: "男，41岁。主诉：活动后气促1年，加重半月。现病史：夜间憋醒，双下肢水肿。否认高血压。查体：心界向两侧扩大。心脏彩超：全心增大，左室壁搏动普遍减弱，EF 28%。冠脉造影未见狭窄。"}
cardiac_tamponade_1: {expect: cardiac_tamponade, text: "男，28岁。左前胸被刀刺伤半小时，烦躁。BP 75/60mmHg，脉搏细弱，吸气时消失，颈静脉怒张，心音低而遥远，双肺呼吸音对称。"}
tension_pneumothorax_1: {expect: tension_pneumothorax, text: "男，35岁。车祸伤后20分钟，极度呼吸困难。BP 80/50mmHg，发绀，气管左偏，右胸饱满，叩呈鼓音，呼吸音消失，颈胸部可触及捻发感。"}
flail_chest_1: {expect: flail_chest, text: "男，47岁。胸部被重物挤压1小时，胸痛、气急。右前胸壁有一10cm区域塌陷，吸气时内陷，呼气时膨出，可及骨擦感。"}
haemothorax_1: {expect: haemothorax, text: "男，30岁。右胸刺伤2小时，心慌、口渴。P 124次/分，BP 85/55mmHg，面色苍白，右下胸叩浊，呼吸音弱，闭式引流引出血性液体900ml。"}
traumatic_pneumothorax_1: {expect: traumatic_pneumothorax, text: "男，24岁。左胸被钢筋戳伤半小时，气促。左侧胸壁有3cm伤口，随呼吸可闻及嘶嘶声，左肺呼吸音消失。"}
post_infarction_rupture_1: {expect: post_infarction_rupture, text: "女，72岁。急性前壁心肌梗死第4天，突发喘憋、血压下降，胸骨左缘第4肋间闻及新出现的4/6级全收缩期杂音，伴震颤。"}
cardiogenic_shock_1: {expect: cardiogenic_shock, text: "男，70岁。广泛前壁心肌梗死入院1天，烦躁，皮肤湿冷，尿量每小时10ml。BP 72/50mmHg，心率126次/分，双肺湿啰音。"}
hypovolaemic_shock_1: {expect: hypovolaemic_shock, text: "男，33岁。大腿被机器绞伤大量出血1小时，表情淡漠，口渴，面色苍白，四肢厥冷，脉搏细速134次/分，BP 70/50mmHg。"}
cardiac_arrest_1: {expect: cardiac_arrest, text: "男，60岁。排队时突然倒地，呼之不应，大动脉搏动摸不到，叹气样呼吸，面色青紫。"}
long_qt_syndrome_1: {expect: long_qt_syndrome, text: "女，14岁。2年来3次在游泳或受惊时晕厥，其舅舅25岁猝死。心脏超声正常，心电图QTc 540ms。"}
brugada_syndrome_1: {expect: brugada_syndrome, text: "男，36岁。夜间睡眠中突发抽搐、意识丧失1次，自行恢复。其父40岁睡眠中猝死。心电图V1、V2导联ST段呈下斜型抬高，类右束支阻滞。"}
ards_1: {expect: ards, text: "女，44岁。重症胰腺炎第3天，呼吸困难进行性加重，R 38次/分，面罩吸氧10L/分氧饱和度仍为82%，胸片双肺弥漫斑片影，心影不大。"}
miliary_tuberculosis_1: {expect: miliary_tuberculosis, text: "女，23岁。产后2月，高热3周，盗汗消瘦，轻咳，头孢治疗无效。CT双肺弥漫分布针尖大小结节，大小、密度、分布一致。"}
mitral_stenosis_1: {expect: mitral_stenosis, text: "女，38岁。劳累后心悸气短5年，间断咯血。双颧绀红，心尖部可闻及舒张中晚期低调隆隆样杂音，S1亢进。"}
aortic_stenosis_1: {expect: aortic_stenosis, text: "男，74岁。活动时胸痛2年，上楼时晕厥2次。胸骨右缘第二肋间可闻及4/6级收缩期粗糙杂音，向颈部传导。"}
hypertrophic_cardiomyopathy_1: {expect: hypertrophic_cardiomyopathy, text: "男，21岁。跑步时晕厥2次，其兄猝死。胸骨左缘3-4肋间收缩期杂音，下蹲时减弱，含硝酸甘油后增强。"}
lung_abscess_1: {expect: lung_abscess, text: "男，45岁。醉酒后高热咳嗽12天，2天来咳大量脓痰，有臭味。胸片右下叶背段大片阴影，内有空洞及液平面。"}
cor_pulmonale_1: {expect: cor_pulmonale, text: "男，69岁。咳喘25年，下肢水肿1月。桶状胸，剑突下可见心尖搏动，P2>A2，肝肋下3cm，肝颈静脉回流征阳性。"}
acute_bronchitis_1: {expect: acute_bronchitis, text: "我32岁，上周感冒好了以后咳得厉害，咳了六天了，有点白痰，嗓子痒，咳多了胸口疼，不发烧，也不喘。"}
asthma_1: {expect: asthma, text: "我女儿12岁，这两年一到春天或者跑步就喘，喉咙里吱吱响，半夜老咳醒，喷了药就好，小时候有湿疹。"}
orthostatic_hypotension_1: {expect: orthostatic_hypotension, text: "我爸78岁，最近加了降压药，这两个星期一起身就眼前发黑站不稳，坐一会就好了，躺着不晕。"}
hyperventilation_syndrome_1: {expect: hyperventilation_syndrome, text: "我女，22岁，刚才跟人吵完架觉得气不够用，大口大口喘，嘴巴和手都麻了，手指头掰不开。"}
pneumococcal_pneumonia_1: {expect: pneumococcal_pneumonia, text: "男，26岁。淋雨后寒战高热3天，右胸痛，痰呈铁锈色。口角有疱疹，右下肺语颤增强，可闻及管状呼吸音。"}
constrictive_pericarditis_1: {expect: constrictive_pericarditis, text: "男，44岁。腹胀、乏力、下肢水肿1年。5年前患结核。颈静脉怒张，心界不大，可闻及舒张早期额外心音，肝大，移动性浊音阳性，BP 95/78mmHg。"}
chest_wall_strain_1: {expect: chest_wall_strain, text: "我男，30岁，前天健身卧推完右边胸口就疼，抬胳膊和翻身的时候疼，按着也疼，不动就没事，不咳嗽不憋气。"}
superior_vena_cava_syndrome_1: {expect: superior_vena_cava_syndrome, text: "A 65-year-old smoker says that over three weeks his collars have become tight and his face is puffy and purple, most of all on waking. His head pounds when he bends over and veins stand out on his chest. No leg swelling."}
chronic_venous_insufficiency_1: {expect: chronic_venous_insufficiency, text: "A 66-year-old obese woman has had years of legs that feel like lead and swell by evening but go down overnight. The skin above the ankles has turned brown and itchy and a shallow sore on the inner ankle will not heal. No breathlessness."}
smoke_inhalation_injury_1: {expect: smoke_inhalation_injury, text: "A 40-year-old man was pulled from a house fire an hour ago. His voice is croaky, he coughs up black specks and his eyebrows are scorched. Breathing is getting noisy."}
chemical_pneumonitis_1: {expect: chemical_pneumonitis, text: "我女，45岁，两小时前把84和洁厕灵倒一起刷厕所，呛得直咳，现在胸闷喘不上气，眼睛嗓子都疼。"}
fat_embolism_syndrome_1: {expect: fat_embolism_syndrome, text: "男，24岁。股骨干骨折后第2天，突发气促、烦躁、胡言乱语。T 38.3℃，SpO2 85%，前胸及腋下散在出血点。"}
acute_mediastinitis_1: {expect: acute_mediastinitis, text: "男，66岁。开胸搭桥术后9天，寒战高热，胸骨后剧痛，切口流脓，胸骨有松动感。WBC 19×10^9/L。"}
bronchopleural_fistula_1: {expect: bronchopleural_fistula, text: "男，62岁。右全肺切除术后10天，发热，左侧卧位时剧烈咳嗽，咳出大量淡红色稀薄液体，引流瓶持续有气泡溢出。"}
traumatic_diaphragm_rupture_1: {expect: traumatic_diaphragm_rupture, text: "男，38岁。车祸挤压胸腹部3小时，气促，上腹痛，呕吐。左下肺呼吸音消失，左胸可闻及肠鸣音。"}
blunt_cardiac_injury_1: {expect: blunt_cardiac_injury, text: "男，45岁。车祸前胸撞伤5小时，心前区痛、心慌。心率118次/分，频发早搏，肌钙蛋白升高。"}
traumatic_aortic_injury_1: {expect: traumatic_aortic_injury, text: "A 30-year-old man was in a high-speed car crash an hour ago. He has severe chest pain and pain between the shoulder blades. BP 90/60. Chest x-ray shows a widened mediastinum."}
upper_limb_deep_vein_thrombosis_1: {expect: upper_limb_deep_vein_thrombosis, text: "女，52岁。乳腺癌化疗中，右臂PICC置管3周，2天来右上肢肿胀、胀痛，无发热。"}
transposition_of_great_arteries_1: {expect: transposition_of_great_arteries, text: "男婴，生后1天，足月顺产。生后不久即全身青紫，吸氧无改善，呼吸急促，未闻及杂音。胸片心影呈蛋形，肺血增多。"}
ace_inhibitor_cough_1: {expect: ace_inhibitor_cough, text: "A 60-year-old woman has had a tickly dry cough for two months. She started ramipril three months ago. No fever, breathlessness or weight loss."}
airway_foreign_body_2: {expect: airway_foreign_body, text: "男，1岁半。3天前吃瓜子时哭闹后剧烈咳嗽，此后阵咳、喘息，无发热。右肺呼吸音减低。"}
