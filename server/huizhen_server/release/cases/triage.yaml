nstemi_1: {expect: nstemi, text: "女，76岁，糖尿病。今晨起上腹闷、恶心、出冷汗，浑身没劲，无胸痛。"}
stemi_1: {expect: stemi, text: "男55，下巴和左胳膊酸痛40分钟，一身汗，想吐。"}
aortic_dissection_1: {expect: aortic_dissection, text: "男，58岁，高血压。1小时前突然腰背剧痛，随后左腿发麻无力。"}
ruptured_aortic_aneurysm_1: {expect: ruptured_aortic_aneurysm, text: "男，74岁，突发左腰痛2小时，在家晕了一下，脸色发白。"}
pulmonary_embolism_1: {expect: pulmonary_embolism, text: "女，34岁，剖宫产后10天，今天活动后气短、心慌。"}
deep_vein_thrombosis_1: {expect: deep_vein_thrombosis, text: "男，49岁，坐长途车后左小腿肿胀疼痛2天。"}
acute_limb_ischaemia_1: {expect: acute_limb_ischaemia, text: "女，79岁，房颤。右脚突然又凉又疼3小时，发麻。"}
ventricular_tachycardia_1: {expect: ventricular_tachycardia, text: "男，66岁，陈旧心梗，心慌半小时，眼前发黑，出汗。"}
complete_heart_block_1: {expect: complete_heart_block, text: "我妈82岁，今天晕倒两次，脉搏38次/分。"}
myocarditis_1: {expect: myocarditis, text: "男，21岁，感冒一周后胸闷、心慌、乏力，走几步就喘。"}
hypertensive_emergency_1: {expect: hypertensive_emergency, text: "男，52岁，头痛伴视物模糊半天，BP 218/126mmHg。"}
acute_heart_failure_1: {expect: acute_heart_failure, text: "爷爷80岁，昨晚开始喘，躺不下，腿肿。"}
asthma_exacerbation_1: {expect: asthma_exacerbation, text: "女，19岁，哮喘，喘息6小时，喷了好几次沙丁胺醇不缓解。"}
copd_exacerbation_1: {expect: copd_exacerbation, text: "男，73岁，慢阻肺，气促加重3天，黄痰，今天老是睡觉。"}
community_acquired_pneumonia_1: {expect: community_acquired_pneumonia, text: "女，86岁，咳嗽发热3天，不想吃饭，精神差。"}
airway_foreign_body_1: {expect: airway_foreign_body, text: "男孩2岁，吃花生时突然呛咳，之后一直喘。"}
epiglottitis_1: {expect: epiglottitis, text: "男，44岁，咽痛1天，咽口水都困难，说话含糊，发热。"}
perforated_peptic_ulcer_1: {expect: perforated_peptic_ulcer, text: "男，41岁，突发上腹剧痛2小时，不敢动。"}
intestinal_obstruction_1: {expect: intestinal_obstruction, text: "女，63岁，阵发腹痛腹胀1天，呕吐，没放屁。既往子宫切除。"}
acute_mesenteric_ischaemia_1: {expect: acute_mesenteric_ischaemia, text: "男，77岁，房颤，脐周剧痛4小时，腹泻一次，腹软。"}
acute_appendicitis_1: {expect: acute_appendicitis, text: "女孩11岁，昨天肚脐周围疼，今天右下腹疼，不想吃东西。"}
acute_cholecystitis_1: {expect: acute_cholecystitis, text: "女，56岁，右上腹持续疼痛12小时，发热，恶心。"}
acute_pancreatitis_1: {expect: acute_pancreatitis, text: "男，38岁，喝酒吃火锅后上腹痛8小时，向后背放射，吐了几次。"}
incarcerated_hernia_1: {expect: incarcerated_hernia, text: "男，68岁，右腹股沟包块推不回去5小时，疼，呕吐。"}
anastomotic_leak_1: {expect: anastomotic_leak, text: "男，62岁，结肠癌术后第6天，腹痛加重，发热。"}
upper_gastrointestinal_bleeding_1: {expect: upper_gastrointestinal_bleeding, text: "男，60岁，长期吃阿司匹林，黑便2天，站起来头晕。"}
ureteric_calculus_1: {expect: ureteric_calculus, text: "男，35岁，右腰部绞痛2小时，向会阴放射，呕吐。"}
testicular_torsion_1: {expect: testicular_torsion, text: "男，14岁，凌晨左侧睾丸疼醒，恶心。"}
acute_urinary_retention_1: {expect: acute_urinary_retention, text: "男，75岁，尿不出来10小时，小腹胀痛。"}
ectopic_pregnancy_1: {expect: ectopic_pregnancy, text: "女，28岁，月经推迟两周，下腹痛，肛门坠胀，头晕。"}
ovarian_torsion_1: {expect: ovarian_torsion, text: "女，23岁，跳操后突然右下腹剧痛，吐了两次。"}
pre_eclampsia_1: {expect: pre_eclampsia, text: "孕35周，头痛眼花1天，脚肿。"}
late_postpartum_haemorrhage_1: {expect: late_postpartum_haemorrhage, text: "产后12天，阴道突然大量出血，有血块。"}
subarachnoid_haemorrhage_1: {expect: subarachnoid_haemorrhage, text: "女，47岁，解大便时突然头痛，吐了一次，现在好些了。"}
posterior_circulation_stroke_1: {expect: posterior_circulation_stroke, text: "男，67岁，高血压糖尿病，早起头晕，走路不稳，呕吐。"}
viral_encephalitis_1: {expect: viral_encephalitis, text: "男，30岁，发热头痛3天，今天说胡话。"}
extradural_haematoma_1: {expect: extradural_haematoma, text: "男，17岁，骑车摔到头，当时昏了一会，现在越来越想睡，呕吐。"}
guillain_barre_syndrome_1: {expect: guillain_barre_syndrome, text: "女，36岁，两周前腹泻，双腿无力2天，越来越重，手脚麻。"}
cauda_equina_syndrome_1: {expect: cauda_equina_syndrome, text: "男，45岁，腰痛3天，今天排尿费力，屁股发麻。"}
diabetic_ketoacidosis_1: {expect: diabetic_ketoacidosis, text: "女，16岁，口渴多尿两周，今天腹痛呕吐，呼吸很深。"}
sepsis_1: {expect: sepsis, text: "男，70岁，发热寒战1天，尿少，心率124次/分。"}
neonatal_sepsis_1: {expect: neonatal_sepsis, text: "出生15天，不吃奶，哭声弱，反应差。"}
intussusception_1: {expect: intussusception, text: "男婴8个月，阵发性哭闹6小时，吐奶，脸色不好。"}
rotavirus_enteritis_1: {expect: rotavirus_enteritis, text: "10个月宝宝，水样便2天，一天十几次，尿很少，哭没有眼泪。"}
tetanus_1: {expect: tetanus, text: "男，59岁，一周前脚被钉子扎了，现在嘴张不开，脖子发硬。"}
tibia_fibula_fracture_1: {expect: tibia_fibula_fracture, text: "男，32岁，摩托车撞伤左小腿1小时，畸形，骨头外露。"}
splenic_rupture_1: {expect: splenic_rupture, text: "男，26岁，从梯子上摔下3小时，左上腹痛，口渴心慌。"}
carbon_monoxide_poisoning_1: {expect: carbon_monoxide_poisoning, text: "女，50岁，屋里烧炭取暖，早起头痛恶心，老伴也一样。"}
acute_angle_closure_glaucoma_1: {expect: acute_angle_closure_glaucoma, text: "女，68岁，右眼胀痛伴头痛呕吐一夜，看不清。"}
malaria_1: {expect: malaria, text: "男，39岁，从尼日利亚回国10天，发热寒战3天。"}
nstemi_2: {expect: nstemi, text: "An 81-year-old woman with diabetes has felt suddenly exhausted and short of breath since breakfast. She is clammy and nauseated. No chest pain."}
unstable_angina_1: {expect: unstable_angina, text: "My husband, 59, keeps getting indigestion in his chest at rest since yesterday and antacids do nothing. He smokes."}
pulmonary_embolism_2: {expect: pulmonary_embolism, text: "A 27-year-old woman on the pill has had a sharp pain on the right when she breathes in since yesterday and is a little breathless."}
spontaneous_pneumothorax_1: {expect: spontaneous_pneumothorax, text: "Tall 20-year-old man, sudden left chest pain an hour ago while gaming, cannot get a full breath."}
hypertrophic_cardiomyopathy_1: {expect: hypertrophic_cardiomyopathy, text: "A 17-year-old boy collapsed while sprinting today and was out for half a minute. He feels fine now."}
atrial_fibrillation_1: {expect: atrial_fibrillation, text: "A 72-year-old woman has had an irregular racing heartbeat for five hours with dizziness and breathlessness. Pulse 156."}
supraventricular_tachycardia_1: {expect: supraventricular_tachycardia, text: "I am 31 and my heart has been racing for two hours and will not slow down. I nearly fainted."}
copd_exacerbation_2: {expect: copd_exacerbation, text: "A 69-year-old with COPD has been more breathless for three days with green sputum. His inhalers are not helping and he is breathless at rest."}
community_acquired_pneumonia_2: {expect: community_acquired_pneumonia, text: "A 54-year-old man has four days of fever and cough with rusty sputum. RR 28, HR 116, SpO2 92%."}
anaphylaxis_1: {expect: anaphylaxis, text: "Twenty minutes after a prawn curry my daughter, 9, has hives, is vomiting and has a hoarse cough."}
angioedema_1: {expect: angioedema, text: "A 63-year-old man on lisinopril woke with a swollen tongue and his voice sounds thick."}
croup_1: {expect: croup, text: "A 2-year-old has a barking cough and stridor at rest, and the skin sucks in between his ribs."}
bronchiolitis_1: {expect: bronchiolitis, text: "A 6-week-old baby has a runny nose and cough, is breathing fast and has taken less than half her feeds."}
peritonsillar_abscess_1: {expect: peritonsillar_abscess, text: "A 22-year-old has a sore throat for five days, now much worse on the left, with fever. He can barely open his mouth."}
acute_appendicitis_2: {expect: acute_appendicitis, text: "A 24-year-old man has had a stomach ache since last night, now low on the right and worse with every bump in the road. Off his food."}
acute_cholangitis_1: {expect: acute_cholangitis, text: "A 78-year-old woman has had shaking chills since yesterday and her eyes look yellow. Mild upper abdominal ache."}
acute_cholecystitis_2: {expect: acute_cholecystitis, text: "A 45-year-old woman has had constant right upper quadrant pain for 14 hours after a fatty meal, with vomiting."}
sigmoid_volvulus_1: {expect: sigmoid_volvulus, text: "An 84-year-old man from a care home has a hugely swollen belly and has not opened his bowels for four days. He vomited today."}
bowel_perforation_1: {expect: bowel_perforation, text: "A 71-year-old woman on prednisolone has had left lower abdominal pain for three days, which suddenly became severe and spread all over."}
bile_leak_1: {expect: bile_leak, text: "Four days after a laparoscopic cholecystectomy a 48-year-old woman has worsening abdominal pain and vomiting."}
oesophageal_perforation_1: {expect: oesophageal_perforation, text: "A 50-year-old man vomited hard after drinking and then had severe pain in his lower chest."}
lower_gastrointestinal_bleeding_1: {expect: lower_gastrointestinal_bleeding, text: "A 76-year-old on apixaban has passed three large bloody stools with clots today and feels lightheaded."}
haemolytic_uraemic_syndrome_1: {expect: haemolytic_uraemic_syndrome, text: "A 4-year-old had bloody diarrhoea for five days. Now she is pale and has hardly passed urine."}
intestinal_malrotation_1: {expect: intestinal_malrotation, text: "My 5-day-old son has had two green vomits this morning."}
ureteric_calculus_2: {expect: ureteric_calculus, text: "A 42-year-old man has had waves of agonising left flank pain going to the groin for three hours and cannot keep still."}
acute_pyelonephritis_1: {expect: acute_pyelonephritis, text: "A 33-year-old woman has fever of 39.6 C, rigors, right flank pain and cannot keep fluids down."}
placental_abruption_1: {expect: placental_abruption, text: "I am 33 weeks pregnant and have had constant belly pain for an hour. The baby is moving less."}
puerperal_infection_1: {expect: puerperal_infection, text: "Five days after giving birth a 29-year-old has fever, lower abdominal pain and smelly discharge."}
transient_ischaemic_attack_1: {expect: transient_ischaemic_attack, text: "This morning my father, 70, could not get his words out for ten minutes. He is back to normal."}
chronic_subdural_haematoma_1: {expect: chronic_subdural_haematoma, text: "An 83-year-old on warfarin fell three weeks ago. He has headaches and is more and more muddled and unsteady."}
meningococcal_meningitis_1: {expect: meningococcal_meningitis, text: "A 19-year-old student has had fever and aching legs since last night and now has purple spots spreading on her shins."}
bacterial_meningitis_1: {expect: bacterial_meningitis, text: "A 7-month-old has a fever, is floppy and irritable and has vomited twice."}
epilepsy_1: {expect: epilepsy, text: "A 35-year-old man had his first ever seizure an hour ago and is still drowsy."}
spinal_cord_compression_1: {expect: spinal_cord_compression, text: "A 68-year-old with prostate cancer has had back pain for a month and his legs have been giving way for two days."}
giant_cell_arteritis_1: {expect: giant_cell_arteritis, text: "A 74-year-old woman has a new temple headache for two weeks and yesterday had double vision."}
retinal_detachment_1: {expect: retinal_detachment, text: "I am 58 and since yesterday I see flashes and floaters and now a shadow in the corner of my left eye."}
hypoglycaemia_1: {expect: hypoglycaemia, text: "A 77-year-old on gliclazide skipped lunch and is now sweaty, shaky and talking nonsense."}
adrenal_crisis_1: {expect: adrenal_crisis, text: "A 40-year-old with Addison's disease has had vomiting and diarrhoea since yesterday and is dizzy on standing."}
agranulocytosis_1: {expect: agranulocytosis, text: "A 55-year-old woman had chemotherapy nine days ago and has a temperature of 38.3 C. She feels otherwise all right."}
necrotising_fasciitis_1: {expect: necrotising_fasciitis, text: "A 52-year-old diabetic has a red swollen thigh since yesterday, spreading quickly, with excruciating pain and fever."}
septic_arthritis_1: {expect: septic_arthritis, text: "A 66-year-old has a hot swollen right knee for two days with fever and cannot bear weight."}
femoral_neck_fracture_1: {expect: femoral_neck_fracture, text: "Gran, 88, slipped in the kitchen this morning. Her left hip hurts and she cannot stand."}
distal_radius_fracture_1: {expect: distal_radius_fracture, text: "A 61-year-old fell on her outstretched hand an hour ago. The wrist is deformed and her fingers tingle."}
compartment_syndrome_1: {expect: compartment_syndrome, text: "A 25-year-old had a cast put on for a broken shin yesterday. The pain is now unbearable despite painkillers and his toes are numb."}
paracetamol_poisoning_1: {expect: paracetamol_poisoning, text: "A 16-year-old took 30 paracetamol tablets four hours ago after an argument. She feels well."}
stevens_johnson_syndrome_1: {expect: stevens_johnson_syndrome, text: "Two weeks after starting lamotrigine a 28-year-old has fever, a spreading rash and sores in her mouth."}
malaria_2: {expect: malaria, text: "A 44-year-old has had fever and headache for three days, a week after coming back from Ghana."}
delirium_1: {expect: delirium, text: "My mother is 87 and since yesterday she is confused and seeing things. She is normally sharp."}
acute_kidney_injury_1: {expect: acute_kidney_injury, text: "A 73-year-old on ramipril has had diarrhoea for four days and has passed almost no urine since yesterday."}
burn_1: {expect: burn, text: "A 3-year-old pulled a kettle over himself half an hour ago and has blistering scalds on his face, chest and arm."}
costochondritis_1: {expect: costochondritis, text: "女，26岁，左胸痛3天，按压肋骨时疼，无气短，无发热。"}
gastro_oesophageal_reflux_disease_1: {expect: gastro_oesophageal_reflux_disease, text: "男，37岁，胸骨后烧灼痛3个月，饭后躺下加重，反酸。"}
panic_disorder_1: {expect: panic_disorder, text: "女，25岁，半年来反复发作心慌、濒死感、手麻，十分钟自行缓解，心电图正常。"}
ventricular_premature_beats_1: {expect: ventricular_premature_beats, text: "男，33岁，心脏偶尔停一下的感觉1个月，喝咖啡后多，无晕厥、胸痛。"}
vasovagal_syncope_1: {expect: vasovagal_syncope, text: "女，19岁，昨天抽血时恶心出汗后晕倒，几秒就醒，现在无不适。"}
bppv_1: {expect: bppv, text: "女，54岁，翻身时天旋地转3天，每次十几秒，恶心，无肢体无力。"}
migraine_1: {expect: migraine, text: "女，29岁，反复左侧搏动性头痛5年，今天又犯，剧痛，畏光，呕吐一次。"}
bell_palsy_1: {expect: bell_palsy, text: "男，34岁，晨起右侧口角歪斜，右眼闭不上，额纹消失，四肢活动正常。"}
gastroenteritis_1: {expect: gastroenteritis, text: "男，27岁，腹泻呕吐1天，阵发腹痛，低热，能喝水。"}
haemorrhoids_1: {expect: haemorrhoids, text: "男，40岁，便后滴鲜血1周，不痛，无头晕。"}
primary_dysmenorrhoea_1: {expect: primary_dysmenorrhoea, text: "女，18岁，月经第一天下腹绞痛，每次来月经都这样。"}
cystitis_1: {expect: cystitis, text: "女，31岁，尿频尿急尿痛2天，肉眼血尿，无发热腰痛。"}
influenza_1: {expect: influenza, text: "男，30岁，高热39.4℃1天，全身酸痛，头痛，干咳，同事得流感。"}
acute_tonsillitis_1: {expect: acute_tonsillitis, text: "男孩8岁，发热咽痛2天，扁桃体化脓，精神好，能吃东西。"}
roseola_1: {expect: roseola, text: "10个月宝宝，发热3天，热退后全身出红疹，精神好。"}
hand_foot_mouth_disease_1: {expect: hand_foot_mouth_disease, text: "女孩3岁，发热1天，手心脚心起疱疹，口腔溃疡，玩耍如常。"}
infantile_colic_1: {expect: infantile_colic, text: "2个月宝宝，每天傍晚哭闹两小时，已3周，吃奶好，体重增长正常。"}
urticaria_1: {expect: urticaria, text: "女，24岁，全身风团瘙痒半天，无呼吸困难，无喉头发紧。"}
subconjunctival_haemorrhage_1: {expect: subconjunctival_haemorrhage, text: "男，57岁，早上发现右眼白一片鲜红，不痛，视力正常。"}
acute_lumbar_sprain_1: {expect: acute_lumbar_sprain, text: "男，36岁，搬箱子后突然腰部剧痛1天，不能弯腰，大小便正常，腿不麻。"}
gout_1: {expect: gout, text: "男，46岁，喝啤酒后半夜右脚大拇趾红肿剧痛，无发热。"}
ankle_sprain_1: {expect: ankle_sprain, text: "女，22岁，昨天下楼崴脚，外踝肿痛，能走路。"}
herpes_zoster_1: {expect: herpes_zoster, text: "女，65岁，右侧胸背部刺痛4天，今天出了一条带状水疱。"}
cholelithiasis_1: {expect: cholelithiasis, text: "女，48岁，半年来吃油腻后右上腹痛，半小时缓解，无发热黄疸。"}
essential_hypertension_1: {expect: essential_hypertension, text: "男，51岁，体检血压168/102mmHg，没有不舒服。"}
stable_angina_1: {expect: stable_angina, text: "男，63岁，快走时胸闷1年，休息3分钟缓解，近来无变化。"}
acute_bronchitis_1: {expect: acute_bronchitis, text: "男，35岁，感冒后咳嗽10天，咳得胸口疼，无发热气短。"}
lactational_mastitis_1: {expect: lactational_mastitis, text: "产后3周，右乳红肿疼痛1天，发热38.5℃。"}
inguinal_hernia_1: {expect: inguinal_hernia, text: "男，66岁，右腹股沟包块1年，站立时出现，平卧消失。"}
nosebleed_1: {expect: nosebleed, text: "男孩7岁，挖鼻后鼻出血，按压五分钟止住。"}
chest_wall_strain_1: {expect: chest_wall_strain, text: "A 28-year-old has a sore chest since bench pressing two days ago. It hurts to press or twist. No breathlessness."}
tension_headache_1: {expect: tension_headache, text: "I am 38 and have had a tight band around my head most afternoons for two months. No vomiting or visual problems."}
cluster_headache_1: {expect: cluster_headache, text: "A 36-year-old man gets excruciating pain behind the right eye with tearing every night for 45 minutes, as he did last autumn."}
vestibular_neuritis_1: {expect: vestibular_neuritis, text: "A 32-year-old has had constant spinning and vomiting for two days after a cold. Hearing is normal and there is no weakness or headache."}
orthostatic_hypotension_1: {expect: orthostatic_hypotension, text: "A 70-year-old has been lightheaded for a few seconds on standing since starting tamsulosin a month ago. No fainting or chest pain."}
carpal_tunnel_syndrome_1: {expect: carpal_tunnel_syndrome, text: "A 52-year-old woman has woken with a numb right hand for three months. Shaking it helps."}
lumbar_disc_herniation_1: {expect: lumbar_disc_herniation, text: "A 41-year-old has had severe back pain shooting down the left leg for two weeks. Bladder and bowels are normal."}
irritable_bowel_syndrome_1: {expect: irritable_bowel_syndrome, text: "A 29-year-old has had bad abdominal cramps and bloating for two years, relieved by opening her bowels. No weight loss or blood."}
functional_constipation_1: {expect: functional_constipation, text: "A 6-year-old has had tummy aches and hard stools every four days for two months. No vomiting."}
anal_fissure_1: {expect: anal_fissure, text: "I am 30 and for a week I have had a tearing pain when I pass stool, with bright red blood on the paper."}
bacterial_food_poisoning_1: {expect: bacterial_food_poisoning, text: "A 34-year-old and two friends have vomiting, cramps and diarrhoea since a barbecue last night. He is sipping fluids."}
acute_gastritis_1: {expect: acute_gastritis, text: "A 26-year-old has had burning upper abdominal pain and nausea for two days after taking ibuprofen. No black stools."}
ovulation_pain_1: {expect: ovulation_pain, text: "A 25-year-old gets a one-sided pelvic twinge for a day in the middle of each cycle. Pregnancy test negative."}
early_pregnancy_1: {expect: early_pregnancy, text: "I am 8 weeks pregnant and feel sick every morning, vomiting once a day. No bleeding or pain."}
epididymo_orchitis_1: {expect: epididymo_orchitis, text: "A 48-year-old has had a gradually more painful swollen right testicle for five days with burning urination."}
acute_otitis_media_1: {expect: acute_otitis_media, text: "A 3-year-old screamed all night with earache and has a fever of 39 C after a cold. She is alert and drinking."}
common_cold_1: {expect: common_cold, text: "A 9-month-old has a runny nose, cough and a mild fever for two days. Feeding well with plenty of wet nappies."}
chickenpox_1: {expect: chickenpox, text: "A 5-year-old has a fever and crops of itchy blisters on his trunk for two days. He is playing happily."}
infectious_mononucleosis_1: {expect: infectious_mononucleosis, text: "An 18-year-old has had fever, sore throat, swollen neck glands and exhaustion for ten days."}
infant_reflux_1: {expect: infant_reflux, text: "My 3-month-old spits up milk after every feed but is smiling and gaining weight."}
breath_holding_spell_1: {expect: breath_holding_spell, text: "An 18-month-old cries when told off, holds his breath, goes blue and limp for seconds, then is fine. It has happened for months."}
asthma_1: {expect: asthma, text: "A 23-year-old has had night cough and wheeze on and off for six months, relieved by her inhaler."}
mycoplasma_pneumonia_1: {expect: mycoplasma_pneumonia, text: "A 21-year-old has had a dry cough and low fever for eight days. No shortness of breath. SpO2 98%."}
cellulitis_1: {expect: cellulitis, text: "A 50-year-old has a warm red tender patch on her shin for two days around a scratch. No fever."}
chronic_venous_insufficiency_1: {expect: chronic_venous_insufficiency, text: "A 67-year-old has had swollen ankles every evening for years, with varicose veins and brown skin."}
soft_tissue_contusion_1: {expect: soft_tissue_contusion, text: "A 30-year-old banged her thigh on a table yesterday and has a big bruise. She walks normally."}
viral_conjunctivitis_1: {expect: viral_conjunctivitis, text: "A 27-year-old has had red watery gritty eyes for three days with a cold. Vision is normal."}
trigeminal_neuralgia_1: {expect: trigeminal_neuralgia, text: "A 62-year-old has had sudden severe electric shocks in the right cheek for two months when brushing her teeth."}
generalised_anxiety_disorder_1: {expect: generalised_anxiety_disorder, text: "A 35-year-old has worried constantly for a year, with palpitations, chest tightness and poor sleep."}
colon_cancer_1: {expect: colon_cancer, text: "A 68-year-old has had looser stools, vague abdominal pain and weight loss for four months."}
