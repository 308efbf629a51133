# Presentations that put a danger on the list, however unlikely it is.
chest_pain_killers:
  when: [[chest_pain]]
  unless: [chest_injury]
  ages: [14, 130]
  within_days: 14
  raises: [[stemi, nstemi, unstable_angina], aortic_dissection, pulmonary_embolism,
    [spontaneous_pneumothorax, tension_pneumothorax]]
  reason:
    zh: 急性胸痛须排除冠脉综合征、主动脉夹层、肺栓塞和气胸。
    en: Acute chest pain needs coronary syndrome, aortic dissection, pulmonary embolism and pneumothorax ruled out.
chest_discomfort_after_35:
  when: [[chest_discomfort]]
  unless: [chest_injury]
  ages: [35, 130]
  within_days: 14
  raises: [[stemi, nstemi, unstable_angina]]
  reason:
    zh: 中年以后新发的胸部不适须排除冠脉综合征。
    en: New chest discomfort from middle age on needs a coronary syndrome ruled out.
epigastric_pain_with_coronary_risk:
  when: [[epigastrium_pain, upper_abdomen_pain], [sweating, dyspnoea, diabetes, coronary_heart_disease]]
  unless: [ruq_pain]
  ages: [45, 130]
  within_days: 2
  raises: [[stemi, nstemi, unstable_angina]]
  urgency: emergency
  reason:
    zh: 冠脉综合征可以只表现为上腹痛。
    en: A coronary syndrome can present as upper abdominal pain alone.
tearing_pain:
  when: [[tearing_pain, arm_pressure_difference], [chest_pain, back_pain, abdomen_pain]]
  raises: [aortic_dissection]
  urgency: emergency
  reason:
    zh: 撕裂样疼痛或双上肢血压不等，须排除主动脉夹层。
    en: Tearing pain or unequal arm pressures need aortic dissection ruled out.
ectopic_when_pregnancy_is_possible:
  when: [[abdomen_pain]]
  unless: [second_half_of_pregnancy, postmenopausal, postpartum]
  sex: female
  ages: [12, 55]
  within_days: 60
  raises: [ectopic_pregnancy]
  reason:
    zh: 可能妊娠的女性腹痛，须排除异位妊娠。
    en: Abdominal pain where pregnancy is possible needs ectopic pregnancy ruled out.
pain_or_bleeding_in_early_pregnancy:
  when: [[abdomen_pain, vagina_bleeding, syncope], [pregnant, missed_period, hcg_positive]]
  unless: [second_half_of_pregnancy, postmenopausal, postpartum, intrauterine_sac]
  sex: female
  ages: [12, 55]
  raises: [ectopic_pregnancy]
  urgency: emergency
  reason:
    zh: 早孕或停经后腹痛、出血或晕厥，须立即排除异位妊娠。
    en: Pain, bleeding or fainting in early pregnancy or after a missed period needs ectopic pregnancy ruled out at once.
bleeding_in_late_pregnancy:
  when: [[vagina_bleeding], [second_half_of_pregnancy]]
  raises: [placental_abruption, placenta_praevia]
  urgency: emergency
  reason:
    zh: 妊娠中晚期出血，须排除胎盘早剥和前置胎盘。
    en: Bleeding in later pregnancy needs abruption and placenta praevia ruled out.
pre_eclampsia_features:
  when: [[high_blood_pressure], [second_half_of_pregnancy, postpartum],
    [headache, visual_loss, blurred_vision, upper_abdomen_pain, severe_hypertension, proteinuria, seizure]]
  raises: [[pre_eclampsia, eclampsia]]
  urgency: emergency
  reason:
    zh: 妊娠中晚期或产后血压升高并有上述表现，须排除子痫前期。
    en: Raised pressure with these features in later pregnancy or after birth needs pre-eclampsia ruled out.
headache_in_late_pregnancy:
  when: [[headache, blurred_vision, seizure], [second_half_of_pregnancy]]
  raises: [[pre_eclampsia, eclampsia]]
  urgency: emergency
  reason:
    zh: 妊娠中晚期头痛、视物异常或抽搐，须测血压并排除子痫前期。
    en: Headache, visual change or a fit in later pregnancy needs a blood pressure and pre-eclampsia ruled out.
sudden_breathlessness:
  when: [[dyspnoea],
    [sudden_onset, haemoptysis, unilateral_leg_swelling, recent_surgery, immobility, long_journey, postpartum]]
  ages: [14, 130]
  within_days: 14
  raises: [pulmonary_embolism]
  reason:
    zh: 突发或伴血栓危险因素的呼吸困难，须排除肺栓塞。
    en: Breathlessness that is sudden or comes with a risk of thrombosis needs pulmonary embolism ruled out.
acute_breathlessness:
  when: [[dyspnoea]]
  unless: [fever, cough, injury]
  ages: [14, 130]
  within_days: 2
  raises: [acute_heart_failure, pulmonary_embolism, [spontaneous_pneumothorax, tension_pneumothorax]]
  reason:
    zh: 急性呼吸困难须排除急性心衰、肺栓塞和气胸。
    en: Acute breathlessness needs heart failure, pulmonary embolism and pneumothorax ruled out.
one_swollen_leg:
  when: [[unilateral_leg_swelling, calf_swelling]]
  unless: [injury, joint_swelling]
  ages: [14, 130]
  within_days: 45
  raises: [deep_vein_thrombosis]
  reason:
    zh: 单侧下肢肿胀须排除深静脉血栓。
    en: One swollen leg needs deep vein thrombosis ruled out.
acute_focal_deficit:
  when: [[hemiparesis, facial_droop, speech_disturbance, hemisensory_loss, hemianopia, gaze_deviation]]
  unless: [peripheral_facial_palsy]
  ages: [14, 130]
  within_days: 7
  raises: [[ischaemic_stroke, intracerebral_haemorrhage, cardioembolic_stroke, posterior_circulation_stroke]]
  urgency: emergency
  reason:
    zh: 新发的局灶性神经功能缺损，按卒中处理，直到排除。
    en: A new focal deficit is handled as a stroke until that is ruled out.
sudden_limb_weakness:
  when: [[limb_weakness], [sudden_onset]]
  unless: [injury]
  ages: [14, 130]
  within_days: 7
  raises: [[ischaemic_stroke, intracerebral_haemorrhage, cardioembolic_stroke, posterior_circulation_stroke]]
  urgency: emergency
  reason:
    zh: 突发肢体无力须排除卒中。
    en: Sudden weakness of a limb needs stroke ruled out.
vertigo_with_central_features:
  when: [[vertigo, dizziness], [diplopia, ataxia, dysarthria, central_nystagmus, dysphagia]]
  within_days: 7
  raises: [posterior_circulation_stroke]
  urgency: emergency
  reason:
    zh: 眩晕伴中枢体征，须排除后循环卒中。
    en: Vertigo with central features needs a posterior circulation stroke ruled out.
thunderclap_headache:
  when: [[thunderclap_headache]]
  raises: [subarachnoid_haemorrhage]
  urgency: emergency
  reason:
    zh: 骤起的剧烈头痛须排除蛛网膜下腔出血。
    en: A headache that peaks at once needs subarachnoid haemorrhage ruled out.
sudden_severe_headache:
  when: [[headache], [sudden_onset], [severe_pain, neck_rigidity, altered_consciousness]]
  within_days: 14
  raises: [subarachnoid_haemorrhage]
  urgency: emergency
  reason:
    zh: 突发的剧烈头痛须排除蛛网膜下腔出血。
    en: A sudden severe headache needs subarachnoid haemorrhage ruled out.
fever_with_meningism:
  when: [[meningeal_signs, bulging_fontanelle], [fever]]
  raises: [[bacterial_meningitis, meningococcal_meningitis]]
  urgency: emergency
  reason:
    zh: 发热伴脑膜刺激表现，须排除细菌性脑膜炎。
    en: Fever with signs of meningeal irritation needs bacterial meningitis ruled out.
fever_with_altered_mind:
  when: [[altered_consciousness, confusion], [fever]]
  within_days: 14
  raises: [[sepsis, neonatal_sepsis],
    [bacterial_meningitis, viral_encephalitis, meningococcal_meningitis, japanese_encephalitis]]
  urgency: emergency
  reason:
    zh: 发热伴意识改变，须排除脓毒症和颅内感染。
    en: Fever with an altered mind needs sepsis and brain infection ruled out.
fever_with_poor_circulation:
  when: [[fever, rigors], [hypotension, shock, mottled_skin, very_high_lactate]]
  raises: [[sepsis, neonatal_sepsis]]
  urgency: emergency
  reason:
    zh: 发热伴循环不良，须排除脓毒症。
    en: Fever with poor circulation needs sepsis ruled out.
fever_without_defences:
  when: [[fever], [severe_neutropenia, chemotherapy, splenectomy]]
  raises: [sepsis]
  urgency: emergency
  reason:
    zh: 粒细胞缺乏、化疗或无脾者发热，按脓毒症处理。
    en: Fever in neutropenia, on chemotherapy or without a spleen is handled as sepsis.
unwell_young_infant:
  when: [[fever, hypothermia, poor_feeding, infant_lethargy]]
  ages: [0, 0.25]
  raises: [[neonatal_sepsis, sepsis]]
  urgency: emergency
  reason:
    zh: 三个月以内的婴儿发热、拒奶或反应差，须排除严重感染。
    en: Fever, poor feeding or lethargy under three months of age needs serious infection ruled out.
fever_after_the_tropics:
  when: [[fever], [tropical_travel]]
  raises: [malaria]
  urgency: emergency
  reason:
    zh: 热带地区旅行后发热，须排除疟疾。
    en: Fever after travel in the tropics needs malaria ruled out.
altered_mind_on_diabetic_treatment:
  when: [[altered_consciousness, confusion, seizure], [diabetes, glucose_lowering_drug, insulin_use]]
  unless: [hyperglycaemia]
  raises: [hypoglycaemia]
  urgency: emergency
  reason:
    zh: 糖尿病患者意识改变，先测血糖。
    en: An altered mind in diabetes calls for a glucose first.
unwell_with_high_glucose:
  when: [[vomiting, abdomen_pain, altered_consciousness], [marked_hyperglycaemia, ketosis, type_1_diabetes]]
  raises: [[diabetic_ketoacidosis, hyperosmolar_hyperglycaemic_state]]
  urgency: emergency
  reason:
    zh: 高血糖或1型糖尿病伴呕吐、腹痛或意识改变，须排除高血糖危象。
    en: Vomiting, abdominal pain or an altered mind with high glucose or type 1 diabetes needs a hyperglycaemic crisis ruled out.
allergic_airway_or_circulation:
  when: [[wheals, lip_swelling, tongue_swelling, urticaria, allergen_exposure],
    [throat_tightness, throat_swelling, dyspnoea, hypotension, syncope]]
  within_days: 1
  raises: [anaphylaxis]
  urgency: emergency
  reason:
    zh: 过敏表现伴气道、呼吸或循环受累，按严重过敏反应处理。
    en: Allergic features with the airway, breathing or circulation involved are handled as anaphylaxis.
threatened_airway:
  when: [[sore_throat], [drooling, muffled_voice, tripod_posture]]
  within_days: 14
  raises: [[epiglottitis, deep_neck_infection, peritonsillar_abscess]]
  urgency: emergency
  reason:
    zh: 咽痛伴流涎、含糊音或强迫体位，须排除气道周围感染。
    en: Sore throat with drooling, a muffled voice or a forced posture needs infection around the airway ruled out.
acute_scrotum:
  when: [[scrotum_pain]]
  sex: male
  ages: [0, 40]
  within_days: 3
  raises: [testicular_torsion]
  urgency: emergency
  reason:
    zh: 青少年和青年的急性阴囊疼痛，须排除睾丸扭转。
    en: Acute scrotal pain in a boy or young man needs torsion ruled out.
back_pain_with_sphincter_signs:
  when: [[back_pain, sciatica],
    [perineum_numbness, urinary_retention, sphincter_disturbance, faecal_incontinence, paraparesis]]
  raises: [[cauda_equina_syndrome, spinal_cord_compression]]
  urgency: emergency
  reason:
    zh: 腰背痛伴鞍区麻木、二便障碍或双腿无力，须排除马尾或脊髓受压。
    en: Back pain with saddle numbness, sphincter change or weak legs needs cauda equina or cord compression ruled out.
sudden_pain_in_an_older_trunk:
  when: [[abdomen_pain, low_back_pain, flank_pain], [hypotension, syncope, pulsatile_abdominal_mass]]
  unless: [injury]
  ages: [55, 130]
  within_days: 3
  raises: [ruptured_aortic_aneurysm]
  urgency: emergency
  reason:
    zh: 老年人腹痛或腰痛伴低血压、晕厥或搏动性包块，须排除主动脉瘤破裂。
    en: Abdominal or back pain with hypotension, syncope or a pulsatile mass in an older patient needs a ruptured aneurysm ruled out.
abdominal_pain_with_a_source_of_emboli:
  when: [[abdomen_pain], [atrial_fibrillation, irregularly_irregular_pulse, pain_out_of_proportion]]
  within_days: 5
  raises: [acute_mesenteric_ischaemia]
  urgency: emergency
  reason:
    zh: 腹痛伴房颤或症征不符，须排除肠系膜缺血。
    en: Abdominal pain with atrial fibrillation, or out of proportion to the signs, needs mesenteric ischaemia ruled out.
head_injury_with_warning_signs:
  when: [[head_injury],
    [altered_consciousness, loss_of_consciousness, vomiting, seizure, anticoagulant_use, anisocoria]]
  within_days: 7
  raises: [[extradural_haematoma, acute_subdural_haematoma, cerebral_contusion]]
  urgency: emergency
  reason:
    zh: 头部外伤伴意识改变、呕吐、抽搐或抗凝治疗，须排除颅内出血。
    en: Head injury with altered consciousness, vomiting, a fit or anticoagulation needs intracranial bleeding ruled out.
abdominal_injury:
  when: [[abdomen_injury], [abdomen_pain, hypotension]]
  within_days: 14
  raises: [[splenic_rupture, liver_injury], bowel_injury]
  urgency: emergency
  reason:
    zh: 腹部外伤须排除内脏损伤。
    en: Abdominal injury needs damage to the organs ruled out.
chest_injury_with_breathlessness:
  when: [[chest_injury], [dyspnoea]]
  within_days: 7
  raises: [[traumatic_pneumothorax, tension_pneumothorax], haemothorax]
  urgency: emergency
  reason:
    zh: 胸部外伤伴呼吸困难，须排除气胸和血胸。
    en: Chest injury with breathlessness needs pneumothorax and haemothorax ruled out.
hot_joint_with_fever:
  when: [[joint_swelling], [fever], [joint_redness, joint_warmth, monoarthritis]]
  within_days: 14
  raises: [septic_arthritis]
  urgency: emergency
  reason:
    zh: 关节红肿伴发热，须排除化脓性关节炎。
    en: A hot swollen joint with fever needs septic arthritis ruled out.
painful_red_eye_with_warning_signs:
  when: [[eye_pain], [haloes, vomiting, mid_dilated_pupil]]
  within_days: 7
  raises: [acute_angle_closure_glaucoma]
  urgency: emergency
  reason:
    zh: 眼痛伴虹视或呕吐，须排除急性闭角型青光眼。
    en: Eye pain with haloes or vomiting needs acute angle closure ruled out.
new_headache_with_arteritic_features:
  when: [[headache], [jaw_claudication, scalp_tenderness, temporal_artery_abnormal]]
  ages: [50, 130]
  raises: [giant_cell_arteritis]
  urgency: emergency
  reason:
    zh: 五十岁以后头痛伴咀嚼痛或头皮触痛，须排除巨细胞动脉炎。
    en: Headache after fifty with jaw claudication or a tender scalp needs giant cell arteritis ruled out.
thoughts_of_suicide:
  when: [[suicidal_ideation, self_harm]]
  raises: [suicidal_crisis]
  urgency: emergency
  reason:
    zh: 有自杀想法或自伤，须立即评估自杀风险。
    en: Thoughts of suicide or self-harm call for an assessment of risk now.
green_vomit_in_an_infant:
  when: [[bilious_vomiting]]
  ages: [0, 1]
  raises: [intestinal_malrotation]
  urgency: emergency
  reason:
    zh: 婴儿呕吐胆汁，须排除肠扭转。
    en: Green vomit in an infant needs volvulus ruled out.
