ischaemic_stroke:
  name: {zh: 脑梗死, en: Ischaemic stroke}
  zh: [脑梗, 脑梗塞, 缺血性(脑|)卒中, 脑血栓, 脑血栓形成]
  en: [cerebral infarction, brain infarction, cerebral thrombosis]
  parents: [stroke]
  icd10: I63.9
  specialties: [neurology, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: very_common, peak_age: [55, 85], male: 1.4}
  course: [sudden, hours, days, weeks]
  findings:
    usual: [hemiparesis, brain_infarct_imaging, speech_disturbance, focal_deficit]
    often: [dysarthria, facial_droop, pathological_reflex, high_blood_pressure, hemisensory_loss, tongue_deviation,
      arm_weakness, leg_weakness, constant, carotid_plaque, small_vessel_changes, unsteady_gait, sudden_onset]
    sometimes: [aphasia, central_facial_palsy, dizziness, wake_up_deficit, progressive, arm_numbness, hand_numbness,
      hand_weakness, leg_numbness, face_numbness, bulbar_palsy, dysphagia, drooling, gaze_deviation, hemianopia,
      hemineglect, drowsiness, confusion, cognitive_decline, carotid_narrowing, headache, hyperreflexia, fatigue,
      hyperglycaemia, nausea, limb_numbness, clumsy_hands, memory_loss, severe_hypertension, brain_wasting,
      altered_consciousness, reduced_tone]
    rarely: [vomiting, seizure, coma, blurred_vision, urinary_incontinence, fall, carotid_bruit, vertigo, ataxia,
      diplopia, increased_tone, insomnia, anorexia, episodic, agitation, fever, abnormal_behaviour]
    against: [intracranial_blood, meningeal_signs, transient_deficit, thunderclap_headache, peripheral_facial_palsy]
  risks: {hypertension: 3, diabetes: 2, hyperlipidaemia: 1.6, smoking: 1.8, stroke: 3, transient_ischaemic_attack: 4,
    atrial_fibrillation: 2, coronary_heart_disease: 1.5}
  ask: [hemiparesis, facial_droop, speech_disturbance, sudden_onset, headache]
  workup:
    first_line: [glucose, head_ct, ecg, cbc, coagulation]
    advanced: [brain_mri, head_neck_cta, carotid_ultrasound, lipids]
    decisive: [brain_mri]
  picture:
    zh: 有高血压、糖尿病的老年人安静或晨起时突发一侧肢体无力麻木，持物不稳，行走拖曳，言语不清，口角歪斜，鼻唇沟变浅，伸舌偏斜，神志清楚，病理征阳性，头颅CT见低密度灶，DWI高信号。
    en: An older adult with hypertension or diabetes suddenly develops, or wakes with, persistent weakness and numbness of one arm and leg, a drooping mouth and slurred or halting speech. The patient is alert, with an extensor plantar response and restricted diffusion in an arterial territory.
  sources: [medquad-4-0000527-1]
posterior_circulation_stroke:
  name: {zh: 后循环脑梗死, en: Posterior circulation stroke}
  zh: [(脑干|小脑|脑桥|延髓)(梗死|梗塞), 延髓背外侧综合征, 后循环梗死]
  en: [(brainstem|cerebellar|vertebrobasilar) stroke, wallenberg syndrome, lateral medullary syndrome]
  parents: [stroke]
  icd10: I63.9
  specialties: [neurology, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: uncommon, peak_age: [55, 85], male: 1.6}
  course: [sudden, hours, days]
  findings:
    usual: [dizziness, sudden_onset, unsteady_gait, posterior_infarct_imaging]
    often: [vertigo, nausea, vomiting, ataxia, dysarthria, nystagmus, constant, high_blood_pressure, bulbar_palsy,
      pathological_reflex]
    sometimes: [diplopia, dysphagia, hoarseness, hiccups, horner_syndrome, crossed_deficit, central_nystagmus,
      hemiparesis, hemisensory_loss, face_numbness, facial_droop, hemianopia, blurred_vision, ophthalmoplegia,
      occiput_pain, drowsiness, headache, fatigue, sweating, limb_weakness, limb_numbness, romberg_sign,
      small_vessel_changes, carotid_plaque, progressive, wake_up_deficit, position_change_worse]
    rarely: [coma, quadriparesis, hearing_loss, pinpoint_pupils, tinnitus, neck_pain, fall, confusion, tongue_deviation]
    against: [positive_dix_hallpike, abnormal_head_impulse, lasts_seconds, intracranial_blood]
  risks: {hypertension: 3, diabetes: 2.5, smoking: 1.8, atrial_fibrillation: 2.5, stroke: 3, hyperlipidaemia: 1.5}
  ask: [ataxia, diplopia, dysarthria, bulbar_palsy, central_nystagmus]
  workup:
    first_line: [neurological_examination, glucose, head_ct, ecg]
    advanced: [brain_mri, head_neck_cta]
    decisive: [brain_mri]
  picture:
    zh: 有血管危险因素的中老年人突发持续眩晕、恶心呕吐，行走不稳向一侧偏斜，伴复视、构音不清、饮水呛咳、吞咽困难，查体眼震、指鼻不准、交叉性感觉障碍或霍纳征，磁共振见脑干或小脑新发病灶。
    en: An older adult with vascular risk has abrupt continuous vertigo and vomiting and cannot stand or walk straight. Double vision, slurred speech, choking, hoarseness, direction-changing nystagmus, limb ataxia or crossed sensory loss point to the brainstem or cerebellum on MRI.
cardioembolic_stroke:
  name: {zh: 脑栓塞, en: Cardioembolic stroke}
  zh: [心源性(脑栓塞|卒中|脑梗死)]
  en: [cerebral embolism, embolic stroke]
  parents: [stroke]
  icd10: I63.4
  specialties: [neurology, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: uncommon, peak_age: [50, 88]}
  course: [sudden, hours, days]
  findings:
    usual: [hemiparesis, brain_infarct_imaging, speech_disturbance, sudden_onset]
    often: [aphasia, facial_droop, irregularly_irregular_pulse, ecg_fibrillation_waves, altered_consciousness,
      gaze_deviation, hemisensory_loss, left_atrial_enlargement, irregular_pulse, pathological_reflex]
    sometimes: [dysarthria, hemianopia, hemineglect, tongue_deviation, palpitations, apical_diastolic_rumble,
      heart_murmur, seizure, headache, vomiting, fall, high_blood_pressure, urinary_incontinence, coma, drowsiness,
      loss_of_consciousness, dizziness, nausea, arm_weakness, leg_weakness, agitation, raised_d_dimer, dysphagia]
    against: [gradual_onset, meningeal_signs, parenchymal_haematoma]
  risks: {atrial_fibrillation: 15, rheumatic_heart_disease: 12, valve_disease: 5, mitral_stenosis: 10,
    prosthetic_valve: 6, infective_endocarditis: 10, myocardial_infarction: 2, heart_failure: 2}
  ask: [irregular_pulse, hemiparesis, aphasia, sudden_onset]
  workup:
    first_line: [glucose, head_ct, ecg, coagulation]
    advanced: [head_neck_cta, brain_mri, echocardiography, holter]
    decisive: [brain_mri]
  picture:
    zh: 有房颤或风湿性心脏瓣膜病者活动中骤然偏瘫、失语，数秒至数分钟即达高峰，可有短暂意识障碍和双眼向一侧凝视，心律绝对不齐，心尖区舒张期杂音，影像示大脑中动脉供血区大片梗死。
    en: A person with atrial fibrillation or a diseased valve is struck during activity by dense hemiplegia, aphasia and gaze deviation, maximal within seconds. The pulse is irregularly irregular, and imaging shows a large cortical infarct or infarcts in several arterial territories.
transient_ischaemic_attack:
  name: {zh: 短暂性脑缺血发作, en: Transient ischaemic attack}
  zh: [TIA, 短暂性脑缺血, 一过性脑缺血, 小中风]
  en: [TIA, mini stroke]
  icd10: G45.9
  specialties: [neurology, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: common, peak_age: [55, 85], male: 1.4}
  course: [sudden, hours, days, weeks]
  findings:
    usual: [sudden_onset, self_limiting, transient_deficit]
    often: [hemiparesis, lasts_minutes, speech_disturbance, hemisensory_loss, dysarthria, carotid_plaque,
      high_blood_pressure, episodic]
    sometimes: [aphasia, facial_droop, arm_weakness, hand_weakness, arm_numbness, hand_numbness, leg_weakness,
      face_numbness, amaurosis_fugax, dizziness, unsteady_gait, carotid_bruit, carotid_narrowing, small_vessel_changes,
      blurred_vision, limb_weakness, limb_numbness, clumsy_hands, periodic_weakness, monocular_visual_loss, painless,
      headache, fatigue]
    rarely: [diplopia, drop_attack, vertigo, nausea, confusion, curtain_over_vision, tongue_deviation, hemianopia,
      drooling]
    against: [constant, pathological_reflex, intracranial_blood, seizure, loss_of_consciousness, progressive]
  risks: {hypertension: 3, diabetes: 2, hyperlipidaemia: 1.8, smoking: 1.7, atrial_fibrillation: 3, stroke: 2,
    carotid_stenosis: 5}
  ask: [transient_deficit, hemiparesis, speech_disturbance, amaurosis_fugax]
  workup:
    first_line: [glucose, ecg, head_ct, carotid_ultrasound, lipids]
    advanced: [brain_mri, head_neck_cta, holter]
  picture:
    zh: 中老年人发作性一侧肢体无力或麻木、言语不清或单眼一过性黑矇，每次持续数分钟至数十分钟后自行完全缓解，可反复刻板发作，就诊时已恢复如常，多有高血压及颈动脉斑块或狭窄。
    en: An older adult with vascular risk has a sudden spell of one-sided weakness or numbness, speech difficulty or loss of sight in one eye. It lasts minutes, usually under an hour, resolves completely and may recur. A carotid bruit or atrial fibrillation may be found.
  sources: [medquad-4-0000909-1]
vertebrobasilar_insufficiency:
  name: {zh: 后循环缺血, en: Vertebrobasilar ischaemia}
  zh: [椎-基底动脉供血不足, 椎基底动脉(供血不足|综合征), 脑供血不足]
  en: [vertebrobasilar (insufficiency|TIA)]
  icd10: G45.0
  specialties: [neurology]
  urgency: urgent
  prior: {band: common, peak_age: [55, 85]}
  course: [hours, days, weeks, months]
  findings:
    always: [dizziness]
    usual: [episodic]
    often: [vertigo, nausea, unsteady_gait, vomiting, self_limiting, lasts_minutes, sudden_onset, high_blood_pressure,
      carotid_plaque, small_vessel_changes]
    sometimes: [position_change_worse, blurred_vision, diplopia, headache, tinnitus, fatigue, limb_weakness, dysarthria,
      lip_numbness, drop_attack, nystagmus, transient_deficit, insomnia, sweating, palpitations, neck_discomfort,
      romberg_sign, chest_tightness, anorexia, constant]
    rarely: [presyncope, memory_loss, limb_numbness, hearing_loss, neck_pain]
    against: [positive_dix_hallpike, fluctuating_hearing_loss, brain_infarct_imaging, fever]
  risks: {hypertension: 2.5, diabetes: 1.8, hyperlipidaemia: 1.6, stroke: 2, smoking: 1.4, coronary_heart_disease: 1.4}
  ask: [diplopia, dysarthria, unsteady_gait, positive_dix_hallpike]
  workup:
    first_line: [neurological_examination, positional_test, ecg, carotid_ultrasound]
    advanced: [brain_mri, head_mra, head_neck_cta]
  picture:
    zh: 有高血压、动脉硬化的老年人反复发作性头晕或眩晕，持续数分钟至数小时，伴恶心呕吐、行走不稳、视物模糊，有时复视、口周麻木或猝倒，休息后缓解，血管检查见椎动脉或基底动脉狭窄。
    en: An older adult with atherosclerotic risk has repeated spells of dizziness or vertigo lasting minutes, with nausea, unsteadiness, blurred or double vision, tingling round the mouth or drop attacks. Each spell clears, and vascular imaging shows a narrowed vertebral or basilar artery.
intracerebral_haemorrhage:
  name: {zh: 脑出血, en: Intracerebral haemorrhage}
  zh: [脑溢血, 高血压(性|)脑出血, 出血性(脑|)卒中, 脑内出血]
  en: [(cerebral|brain) haemorrhage, haemorrhagic stroke, ICH]
  parents: [stroke]
  icd10: I61.9
  specialties: [neurology, neurosurgery, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: common, peak_age: [48, 80], male: 1.5}
  course: [sudden, hours, days]
  findings:
    always: [parenchymal_haematoma]
    usual: [sudden_onset, hemiparesis, high_blood_pressure, pathological_reflex]
    often: [headache, vomiting, nausea, altered_consciousness, severe_hypertension, speech_disturbance, facial_droop,
      drowsiness]
    sometimes: [coma, aphasia, dysarthria, hemisensory_loss, gaze_deviation, tongue_deviation, dizziness, neck_rigidity,
      projectile_vomiting, urinary_incontinence, sphincter_disturbance, midline_shift, brain_oedema, severe_pain,
      emotion_worse, exertion_worse, anisocoria, unreactive_pupil, hemianopia, fall, agitation, snoring,
      loss_of_consciousness, progressive, limb_numbness, arm_weakness, leg_weakness, leukocytosis, hyperglycaemia,
      confusion, unsteady_gait, life_stress, stopped_medication, constant, reduced_tone]
    rarely: [seizure, pinpoint_pupils, ataxia, vertigo, quadriparesis, cushing_response, fever, thunderclap_headache,
      dysphagia, bulbar_palsy, kernig_sign, subarachnoid_blood, brain_mass, blurred_vision,
      raised_intracranial_pressure]
    against: [transient_deficit, episodic]
  risks: {hypertension: 5, anticoagulant_use: 4, heavy_alcohol_use: 2, stimulant_use: 3, stroke: 1.5}
  ask: [headache, vomiting, altered_consciousness, hemiparesis, severe_hypertension]
  workup: {first_line: [head_ct, glucose, coagulation, cbc], advanced: [head_neck_cta, brain_mri], decisive: [head_ct]}
  picture:
    zh: 高血压患者在活动、情绪激动或饮酒时突发头痛、呕吐，一侧肢体瘫痪、言语不能，很快嗜睡或昏迷，小便失禁，血压显著升高，双眼凝视，病理征阳性，头颅CT见基底节区或丘脑高密度影。
    en: A hypertensive adult, while active or upset, has sudden headache, vomiting and hemiplegia, then grows drowsy or comatose over minutes to hours. Blood pressure is very high, the eyes deviate, and CT shows a hyperdense haematoma in the basal ganglia, thalamus, a lobe or the cerebellum.
  sources: [medquad-4-0000457-1]
subarachnoid_haemorrhage:
  name: {zh: 蛛网膜下腔出血, en: Subarachnoid haemorrhage}
  zh: [蛛血, 蛛网膜下出血, SAH, (脑|颅内)动脉瘤破裂]
  en: [SAH, ruptured (cerebral|berry|brain) aneurysm]
  parents: [stroke]
  icd10: I60.9
  specialties: [neurosurgery, neurology, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: uncommon, peak_age: [38, 72], male: 0.7}
  course: [sudden, hours, days]
  findings:
    always: [subarachnoid_blood]
    usual: [sudden_onset, severe_pain, vomiting, nausea, csf_bloody, aneurysm_imaging, meningeal_signs, headache]
    often: [kernig_sign, high_blood_pressure, altered_consciousness, constant, csf_raised_pressure,
      thunderclap_headache, neck_rigidity]
    sometimes: [loss_of_consciousness, projectile_vomiting, neck_pain, occiput_pain, bilateral_headache, photophobia,
      agitation, exertion_worse, emotion_worse, onset_on_straining, third_nerve_palsy, ptosis, retinal_haemorrhages,
      dizziness, coma, drowsiness, sweating, ventricular_enlargement, confusion, severe_hypertension, leukocytosis,
      heavy_lifting, strenuous_exercise, syncope, distending_pain]
    rarely: [seizure, hemiparesis, diplopia, anisocoria, low_grade_fever, eye_pain, blurred_vision, back_pain,
      urinary_incontinence, pathological_reflex, throbbing_pain, head_injury, papilloedema, phonophobia]
    against: [gradual_onset, high_fever]
  risks: {hypertension: 2.5, smoking: 2.5, intracranial_aneurysm: 15, polycystic_kidney_disease: 6, stimulant_use: 3}
  family: {subarachnoid_haemorrhage: 4, intracranial_aneurysm: 4}
  ask: [thunderclap_headache, neck_rigidity, vomiting, loss_of_consciousness]
  workup:
    first_line: [head_ct, coagulation]
    advanced: [lumbar_puncture, head_neck_cta, cerebral_angiography]
    decisive: [head_ct]
  picture:
    zh: 用力或情绪激动时突发炸裂样剧烈全头痛，瞬间达高峰，伴恶心、喷射性呕吐，可有短暂意识丧失或烦躁，颈强直、克氏征阳性，四肢活动自如，CT见脑池脑沟高密度影，腰穿为均匀血性脑脊液。
    en: The worst headache of a lifetime explodes within seconds, often on exertion, with vomiting, photophobia and sometimes brief collapse. The neck becomes stiff. CT shows blood in the basal cisterns and sulci, the spinal fluid is bloody or xanthochromic, and angiography finds an aneurysm.
  sources: [nhc-cp2019-145-dx]
cerebral_venous_thrombosis:
  name: {zh: 颅内静脉窦血栓形成, en: Cerebral venous thrombosis}
  zh: [静脉窦血栓, 脑静脉血栓, (上矢状窦|横窦)血栓]
  en: [(venous|sagittal) sinus thrombosis, CVST]
  icd10: I67.6
  specialties: [neurology]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [18, 50], male: 0.4}
  course: [hours, days, weeks]
  findings:
    always: [venous_sinus_defect]
    usual: [progressive, raised_d_dimer, csf_raised_pressure, headache]
    often: [vomiting, nausea, papilloedema, seizure, severe_pain, constant]
    sometimes: [hemiparesis, blurred_vision, diplopia, drowsiness, confusion, aphasia, lying_worse, coughing_worse,
      parenchymal_haematoma, brain_oedema, generalised_seizure, focal_seizure, limb_weakness, dizziness,
      bilateral_headache, distending_pain, morning_worse, raised_intracranial_pressure, limb_numbness]
    rarely: [thunderclap_headache, proptosis, fever, photophobia, neck_rigidity, pulsatile_tinnitus, coma, fatigue]
  risks: {postpartum: 15, pregnant: 4, oestrogen_use: 6, venous_thromboembolism: 4, cancer: 3,
    antiphospholipid_syndrome: 6, dehydration: 2}
  ask: [papilloedema, seizure, postpartum, oestrogen_use]
  workup:
    first_line: [fundoscopy, head_ct, d_dimer, coagulation]
    advanced: [head_mrv, brain_mri]
    decisive: [head_mrv]
  picture:
    zh: 产褥期或服避孕药的年轻女性出现数日进行性加重的持续头痛，伴呕吐、视物模糊、抽搐或肢体无力，视乳头水肿，D-二聚体及腰穿压力升高，静脉成像见上矢状窦或横窦充盈缺损。
    en: A young woman, recently delivered or on the pill, has a constant headache that builds over days, with vomiting, blurred vision, seizures or a focal deficit. The optic discs are swollen, and venography shows a filling defect in a dural sinus.
cervical_artery_dissection:
  name: {zh: 颈部动脉夹层, en: Cervical artery dissection}
  zh: [(颈|颈内|椎)动脉夹层]
  en: [(carotid|vertebral) (artery |)dissection]
  icd10: I72.0
  specialties: [neurology]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [28, 55]}
  course: [sudden, hours, days, weeks]
  findings:
    always: [cervical_artery_flap]
    usual: [headache, sudden_onset]
    often: [neck_pain, unilateral_headache, horner_syndrome, brain_infarct_imaging, constant]
    sometimes: [neck_manipulation, neck_injury, face_pain, occiput_pain, ptosis, miosis, hemiparesis, vertigo, ataxia,
      dysarthria, amaurosis_fugax, pulsatile_tinnitus, nausea, severe_pain, dizziness, unsteady_gait, vomiting,
      eye_pain, face_numbness, aphasia, limb_numbness, anisocoria, throbbing_pain]
    rarely: [diplopia, dysphagia, hoarseness, tongue_deviation, traffic_accident, thunderclap_headache]
  risks: {marfan_syndrome: 5, migraine: 2, sports_injury: 2}
  ask: [neck_pain, horner_syndrome, neck_manipulation, hemiparesis]
  workup:
    first_line: [neurological_examination, head_ct]
    advanced: [head_neck_cta, head_mra, brain_mri]
    decisive: [head_neck_cta]
  picture:
    zh: 中青年人在颈部推拿、猛然转头或轻微外伤后出现一侧颈痛和头面痛，同侧上睑下垂、瞳孔缩小，可有搏动性耳鸣，数小时至数日后出现偏瘫或眩晕，血管成像见壁内血肿和线样狭窄。
    en: A young or middle-aged adult has new one-sided neck pain and headache after neck manipulation or a minor jolt, with a drooping lid and small pupil on that side. Hemiparesis or vertigo follows, and angiography shows a tapered artery with mural haematoma.
intracranial_aneurysm:
  name: {zh: 颅内动脉瘤, en: Unruptured intracranial aneurysm}
  zh: [脑动脉瘤]
  en: [(cerebral|brain|intracranial) aneurysm]
  icd10: I67.1
  specialties: [neurosurgery]
  urgency: urgent
  must_not_miss: true
  prior: {band: uncommon, peak_age: [42, 72], male: 0.6}
  course: [days, weeks, months, years]
  findings:
    always: [aneurysm_imaging]
    often: [headache, dizziness]
    sometimes: [third_nerve_palsy, ptosis, diplopia, anisocoria, eye_pain, unilateral_headache, episodic,
      high_blood_pressure, found_on_screening, distending_pain, dull_pain, mydriasis, ophthalmoplegia,
      small_vessel_changes, blurred_vision]
    rarely: [visual_loss, nausea, seizure, limb_numbness, vomiting, fatigue, insomnia, limb_weakness, unreactive_pupil]
    against: [fatigable_weakness, fever]
  risks: {hypertension: 2, smoking: 2, polycystic_kidney_disease: 6}
  family: {intracranial_aneurysm: 4, subarachnoid_haemorrhage: 4}
  ask: [thunderclap_headache, third_nerve_palsy, anisocoria]
  workup:
    first_line: [head_mra, head_neck_cta]
    advanced: [cerebral_angiography]
    decisive: [head_neck_cta, cerebral_angiography]
  picture:
    zh: 中老年人因头痛、头晕或体检行脑血管成像，发现后交通、前交通或大脑中动脉囊状瘤样突起；也可表现为一侧眼眶痛、上睑下垂、复视，眼球外斜，瞳孔散大。
    en: A middle-aged adult scanned for headache or dizziness is found to have a saccular outpouching on the circle of Willis. A posterior communicating lesion may present with pain behind one eye, ptosis, double vision and a dilated pupil.
  sources: [medquad-6-0000020-1, nhc-cp2019-145-dx]
cerebral_arteriovenous_malformation:
  name: {zh: 脑动静脉畸形, en: Cerebral arteriovenous malformation}
  zh: [脑血管畸形, 颅内动静脉畸形]
  en: [(brain|cerebral) AVM]
  icd10: Q28.2
  specialties: [neurosurgery]
  urgency: urgent
  prior: {band: rare, peak_age: [12, 42]}
  course: [sudden, hours, days, months, years]
  findings:
    always: [vascular_nidus]
    usual: [headache]
    often: [seizure, parenchymal_haematoma, sudden_onset, vomiting, episodic]
    sometimes: [hemiparesis, focal_seizure, altered_consciousness, neck_rigidity, subarachnoid_blood, dizziness, nausea,
      hemianopia, severe_pain, generalised_seizure, loss_of_consciousness, limb_numbness, speech_disturbance,
      unilateral_headache]
    rarely: [pulsatile_tinnitus, blurred_vision, found_on_screening]
  ask: [seizure, headache, hemiparesis]
  workup:
    first_line: [head_ct, brain_mri]
    advanced: [head_neck_cta, cerebral_angiography]
    decisive: [cerebral_angiography]
  picture:
    zh: 青少年或青年人既往有反复头痛或癫痫发作，活动中突发剧烈头痛、呕吐、偏瘫，CT见脑叶血肿，磁共振见蜂窝状血管流空，造影见畸形血管团、供血动脉和粗大引流静脉。
    en: A teenager or young adult with earlier seizures or headaches has a sudden headache, vomiting and a focal deficit from a lobar bleed. MRI shows a cluster of flow voids, and angiography a nidus with feeding arteries and an early draining vein.
  sources: [medquad-6-0000030-1]
moyamoya_disease:
  name: {zh: 烟雾病, en: Moyamoya disease}
  zh: [脑底异常血管网病]
  en: [moyamoya]
  icd10: I67.5
  specialties: [neurosurgery, neurology]
  urgency: urgent
  prior: {band: rare, peak_age: [5, 50]}
  course: [sudden, hours, days, weeks, months, years]
  findings:
    always: [moyamoya_vessels]
    often: [hemiparesis, episodic, headache, brain_infarct_imaging, carotid_narrowing, transient_deficit, dizziness]
    sometimes: [seizure, speech_disturbance, hemisensory_loss, parenchymal_haematoma, cognitive_decline, sudden_onset,
      vomiting, limb_numbness, limb_weakness, nausea, memory_loss, blurred_vision, self_limiting, altered_consciousness]
    rarely: [chorea, syncope, facial_droop]
  ask: [hemiparesis, transient_deficit, seizure]
  workup: {first_line: [brain_mri, head_mra], advanced: [cerebral_angiography], decisive: [cerebral_angiography]}
  picture:
    zh: 儿童在哭闹、吹气或运动后反复出现一过性肢体无力，或中青年人发生脑梗死、脑室出血，常有头痛头晕，血管成像见双侧颈内动脉末端狭窄闭塞及颅底烟雾状异常血管网。
    en: A child has repeated transient weakness after crying or exercise, or a young adult has an infarct or ventricular bleed. Headache is common. Angiography shows narrowing of both terminal carotid arteries with a haze of fine collateral vessels at the base of the brain.
  sources: [medquad-2-0004144-1]
hypertensive_encephalopathy:
  name: {zh: 高血压脑病, en: Hypertensive encephalopathy}
  zh: [可逆性后部脑病(综合征|)]
  en: [posterior reversible encephalopathy, PRES syndrome]
  icd10: I67.4
  specialties: [neurology, cardiology, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [35, 72]}
  course: [hours, days]
  findings:
    always: [severe_hypertension]
    usual: [headache, altered_consciousness]
    often: [vomiting, nausea, blurred_vision, seizure, papilloedema, severe_pain, posterior_white_matter_oedema,
      confusion, agitation]
    sometimes: [dizziness, drowsiness, retinal_haemorrhages, projectile_vomiting, sudden_onset, raised_creatinine,
      proteinuria, stopped_medication, bilateral_headache, generalised_seizure, distending_pain, progressive,
      palpitations, chest_tightness, retinal_exudates]
    rarely: [coma, limb_numbness, severe_visual_loss, dyspnoea]
    against: [hemiparesis, intracranial_blood, fever]
  risks: {hypertension: 6, kidney_disease: 4, immunosuppressant_use: 3}
  ask: [severe_hypertension, confusion, papilloedema, seizure]
  workup:
    first_line: [fundoscopy, head_ct, renal_function, urinalysis, ecg]
    advanced: [brain_mri]
    decisive: [brain_mri]
  picture:
    zh: 高血压或肾病患者停药后血压急骤升高，出现剧烈头痛、呕吐、视物模糊、烦躁、意识模糊或抽搐，眼底见视乳头水肿，磁共振示双侧顶枕叶水肿，降压后迅速好转。
    en: Blood pressure climbs steeply in a person with hypertension or kidney disease, bringing severe headache, vomiting, visual blurring, confusion and seizures over hours to days. The discs are swollen, MRI shows parieto-occipital oedema, and everything improves as the pressure is lowered.
migraine:
  name: {zh: 偏头痛, en: Migraine}
  zh: [血管(神经|)性头痛]
  en: [migraine headache, migrainous]
  icd10: G43.9
  specialties: [neurology]
  urgency: routine
  prior: {band: very_common, peak_age: [15, 50], male: 0.35}
  course: [hours, days, weeks, months, years]
  findings:
    always: [headache]
    usual: [episodic, throbbing_pain, nausea]
    often: [phonophobia, vomiting, severe_pain, dark_room_relief, temple_pain, exertion_worse, rest_better,
      analgesic_better, unilateral_headache, photophobia]
    sometimes: [visual_aura, photopsia, blurred_vision, menses_worse, emotion_worse, dizziness, eye_pain, forehead_pain,
      distending_pain, fatigue, insomnia, self_limiting, overwork, movement_worse, bilateral_headache, anorexia,
      life_stress, pallor, occiput_pain, neck_pain, gradual_onset, irritability, premenstrual_pattern]
    rarely: [hand_numbness, face_numbness, speech_disturbance, vertigo, tearing, arm_numbness, missed_meal,
      alcohol_worse, sweating, visual_field_defect]
    against: [fever, meningeal_signs, papilloedema, thunderclap_headache, altered_consciousness, brain_lesion,
      pathological_reflex]
  risks: {motion_sickness_history: 2}
  family: {migraine: 3, headache: 2}
  ask: [throbbing_pain, photophobia, nausea, visual_aura, unilateral_headache]
  workup: {first_line: [neurological_examination, symptom_diary], advanced: [brain_mri]}
  picture:
    zh: 青年女性反复发作一侧颞部搏动性中重度头痛，持续数小时至三天，伴恶心呕吐、畏光怕吵，活动后加重，暗处休息或睡眠后缓解，发作前可有闪光暗点，经期、劳累易诱发，母亲有类似头痛。
    en: A young woman has recurrent one-sided throbbing headaches lasting hours to three days, with nausea and sensitivity to light and sound. Activity worsens them and she lies in a dark room. Zigzag lights may come first, and periods, stress or poor sleep set them off.
  sources: [medquad-4-0000610-1]
tension_headache:
  name: {zh: 紧张型头痛, en: Tension-type headache}
  zh: [紧张性头痛, 肌(紧张|收缩)性头痛, 神经性头痛]
  en: [tension headache]
  icd10: G44.2
  specialties: [neurology]
  urgency: self_care
  prior: {band: very_common, peak_age: [18, 58], male: 0.7}
  course: [hours, days, weeks, months, years]
  findings:
    always: [headache]
    often: [band_like_headache, dull_pain, episodic, mild_severity, head_tightness, emotion_worse, distending_pain,
      life_stress, occiput_pain, insomnia, bilateral_headache]
    sometimes: [forehead_pain, temple_pain, neck_pain, scalp_tenderness, muscle_tension, evening_worse, constant,
      daily_headache, dizziness, anxiety, fatigue, poor_concentration, analgesic_better, rest_better, overwork,
      neck_discomfort, neck_shoulder_pain, gradual_onset, eye_strain, irritability, dark_room_relief, neck_tenderness]
    rarely: [nausea, photophobia, memory_loss, low_mood]
    against: [vomiting, fever, throbbing_pain, focal_deficit, papilloedema, thunderclap_headache, meningeal_signs,
      visual_aura, brain_lesion]
  risks: {desk_work: 1.5, depression: 1.5}
  ask: [band_like_headache, nausea, photophobia, life_stress]
  workup: {first_line: [neurological_examination, symptom_diary]}
  picture:
    zh: 工作紧张、睡眠不足者反复双侧枕颞部或全头轻中度胀痛、钝痛，如紧箍或重物压顶，下午及劳累后明显，可照常活动，伴颈肩肌肉发紧、头昏、失眠，颅周肌肉有压痛。
    en: A stressed or tired adult has a dull, pressing ache on both sides of the head, like a tight band, mild to moderate and worse late in the day. Ordinary activity continues, the neck and scalp muscles are tender, and simple painkillers help.
cluster_headache:
  name: {zh: 丛集性头痛, en: Cluster headache}
  icd10: G44.0
  specialties: [neurology]
  urgency: routine
  prior: {band: rare, peak_age: [20, 50], male: 3.5}
  course: [hours, days, weeks, months, years]
  findings:
    always: [severe_pain]
    usual: [eye_pain, tearing, eye_redness, clustered_attacks, night_worse, unilateral_headache, episodic]
    often: [runny_nose, nasal_congestion, temple_pain, agitation, motor_restlessness, sharp_pain, lasts_minutes,
      alcohol_worse, self_limiting]
    sometimes: [ptosis, miosis, horner_syndrome, eyelid_swelling, sweating, seasonal, nausea, photophobia, sudden_onset,
      face_pain, forehead_pain, knife_like_pain, burning, flushing, night_pain, insomnia, drilling_pain]
    rarely: [vomiting, throbbing_pain]
    against: [bilateral_headache, fever, visual_loss, raised_eye_pressure]
  risks: {smoking: 2.5}
  ask: [tearing, clustered_attacks, runny_nose, motor_restlessness]
  workup: {first_line: [neurological_examination, symptom_diary], advanced: [brain_mri]}
  picture:
    zh: 青壮年男性每天在固定时间尤其夜间发作一侧眼眶及颞部剧痛，持续十五分钟至三小时，同侧流泪、结膜充血、鼻塞流涕、眼睑下垂，痛时坐立不安，连续数周后缓解，饮酒可诱发。
    en: A man is woken at the same hour each night by excruciating pain around one eye, lasting fifteen minutes to three hours, with a red watering eye, blocked runny nostril and drooping lid. He paces during attacks, which come in bouts of weeks.
medication_overuse_headache:
  name: {zh: 药物过度使用性头痛, en: Medication-overuse headache}
  zh: [药物性头痛]
  en: [rebound headache]
  icd10: G44.4
  specialties: [neurology]
  urgency: routine
  prior: {band: uncommon, peak_age: [30, 60], male: 0.35}
  course: [months, years]
  findings:
    always: [headache]
    usual: [daily_headache, frequent_analgesic_use]
    often: [bilateral_headache, dull_pain, morning_worse, analgesic_better, insomnia, progressive]
    sometimes: [nausea, anxiety, irritability, poor_concentration, low_mood, fatigue, constant, throbbing_pain,
      dizziness, neck_pain, memory_loss, band_like_headache, episodic, photophobia]
    against: [fever, focal_deficit, papilloedema]
  risks: {migraine: 6, tension_headache: 3, nsaid_use: 3}
  ask: [frequent_analgesic_use, daily_headache, papilloedema]
  workup: {first_line: [neurological_examination, symptom_diary], decisive: [symptom_diary]}
  picture:
    zh: 原有偏头痛的中年女性数月来几乎每天头痛，晨起即痛，每月一半以上日子服用止痛片或头痛粉，药量渐增而效果渐差，药效一过头痛即反跳，伴失眠、烦躁。
    en: A person with long-standing migraine now has a dull headache nearly every day, often on waking, and has taken painkillers or triptans on most days for months. Relief is brief, doses creep up and the pain rebounds whenever the tablets wear off.
vestibular_migraine:
  name: {zh: 前庭性偏头痛, en: Vestibular migraine}
  zh: [偏头痛性眩晕]
  en: [migrainous vertigo]
  icd10: G43.8
  specialties: [neurology, ent]
  urgency: routine
  prior: {band: uncommon, peak_age: [25, 60], male: 0.3}
  course: [days, weeks, months, years]
  findings:
    always: [dizziness, episodic]
    usual: [vertigo, nausea, headache, photophobia]
    often: [phonophobia, vomiting, position_change_worse, unsteady_gait, throbbing_pain]
    sometimes: [visual_aura, unilateral_headache, tinnitus, dark_room_relief, insomnia, anxiety, menses_worse, fatigue,
      nystagmus, lasts_minutes, self_limiting, blurred_vision, ear_fullness, overwork, sweating, sudden_onset]
    against: [hearing_loss, focal_deficit, positive_dix_hallpike]
  risks: {migraine: 10, motion_sickness_history: 3}
  ask: [headache, photophobia, hearing_loss]
  workup: {first_line: [neurological_examination, positional_test, audiometry], advanced: [vestibular_tests, brain_mri]}
  picture:
    zh: 有偏头痛和晕车史的中青年女性反复发作眩晕，每次数分钟至三天，伴头痛、畏光畏声、恶心呕吐，转头或看移动景物时加重，劳累、失眠或经期诱发，睡眠后好转。
    en: A woman with migraine and motion sickness has recurrent vertigo lasting minutes to three days, accompanied by headache, nausea and dislike of light and noise. Head movement and busy visual scenes aggravate it, hearing is preserved, and she is well between attacks.
trigeminal_neuralgia:
  name: {zh: 三叉神经痛, en: Trigeminal neuralgia}
  en: [tic douloureux]
  icd10: G50.0
  specialties: [neurology, neurosurgery]
  urgency: routine
  prior: {band: uncommon, peak_age: [48, 80], male: 0.6}
  course: [days, weeks, months, years]
  findings:
    always: [face_pain, episodic]
    usual: [electric_pain, severe_pain, trigger_point_pain, lasts_seconds, chewing_worse]
    often: [sharp_pain, knife_like_pain, jaw_pain, sudden_onset, self_limiting, eating_worse]
    sometimes: [tooth_pain, gum_pain, forehead_pain, lasts_minutes, facial_twitching, tearing, cold_exposure_worse,
      burning, progressive, headache, temple_pain, insomnia, fear_of_eating, face_tenderness]
    rarely: [weight_loss, anxiety, face_numbness, ear_pain, eye_pain, tongue_pain]
    against: [constant, fever, face_swelling, face_blister]
  risks: {multiple_sclerosis: 10}
  ask: [trigger_point_pain, electric_pain, lasts_seconds, face_numbness]
  workup: {first_line: [neurological_examination], advanced: [brain_mri]}
  picture:
    zh: 中老年人一侧面颊、上下颌反复发作电击样、刀割样剧痛，每次数秒至两分钟，突发突止，洗脸、刷牙、说话、进食可诱发，鼻翼口角有扳机点，间歇期如常，卡马西平有效。
    en: An older adult has repeated stabs of electric pain in one cheek or jaw, each lasting seconds, set off by chewing, talking, brushing the teeth, shaving or a breeze. The face feels normal between attacks, and carbamazepine brings relief.
  sources: [nhc-cp2019-141-dx]
occipital_neuralgia:
  name: {zh: 枕神经痛, en: Occipital neuralgia}
  zh: [枕(大|小)神经痛]
  icd10: G52.8
  specialties: [neurology]
  urgency: routine
  prior: {band: uncommon, peak_age: [30, 70]}
  course: [days, weeks, months]
  findings:
    always: [occiput_pain]
    usual: [episodic, sharp_pain, unilateral_headache]
    often: [electric_pain, scalp_tenderness, neck_pain, lasts_seconds, head_radiation]
    sometimes: [mastoid_pain, movement_worse, throbbing_pain, caught_chill, numbness, neck_tenderness, neck_discomfort,
      severe_pain, dizziness, insomnia, ear_pain, eye_pain, recent_respiratory_infection, burning,
      neck_movement_headache]
    rarely: [nausea, photophobia]
    against: [fever, vomiting, focal_deficit]
  ask: [scalp_tenderness, electric_pain, occiput_pain]
  workup: {first_line: [neurological_examination], advanced: [spine_mri]}
  picture:
    zh: 受凉或颈部劳损后一侧后枕部阵发性针刺样、过电样疼痛，由上颈部向头顶和耳后放射，每次数秒，转头、梳头可诱发，枕外隆凸旁有明显压痛点，局部头皮触痛。
    en: Brief shooting or stabbing pains run from the top of the neck over the back of the head on one side, towards the crown or ear. The scalp is sore to brush, and pressing beside the occipital protuberance reproduces the pain.
  sources: [medquad-6-0000219-1]
idiopathic_intracranial_hypertension:
  name: {zh: 特发性颅内压增高, en: Idiopathic intracranial hypertension}
  zh: [良性颅内(高压|压增高), 假性脑瘤]
  en: [pseudotumor cerebri, benign intracranial hypertension, IIH]
  icd10: G93.2
  specialties: [neurology, ophthalmology]
  urgency: urgent
  prior: {band: rare, peak_age: [16, 45], male: 0.12}
  course: [days, weeks, months]
  findings:
    always: [headache, papilloedema, csf_raised_pressure]
    often: [visual_obscurations, pulsatile_tinnitus, blurred_vision, nausea, daily_headache, lying_worse, morning_worse,
      weight_gain]
    sometimes: [diplopia, ophthalmoplegia, coughing_worse, vomiting, peripheral_field_loss, empty_sella, throbbing_pain,
      bilateral_headache, progressive, dizziness, eye_pain, photophobia, neck_pain, cough_headache,
      raised_intracranial_pressure, tinnitus, constant, fatigue]
    against: [fever, brain_mass, altered_consciousness, csf_pleocytosis, hemiparesis]
  risks: {obesity: 10, polycystic_ovary_syndrome: 2, acne: 2}
  ask: [papilloedema, visual_obscurations, pulsatile_tinnitus]
  workup:
    first_line: [fundoscopy, perimetry, brain_mri]
    advanced: [head_mrv, lumbar_puncture]
    decisive: [lumbar_puncture]
  picture:
    zh: 肥胖的育龄女性数周来每日头痛，平卧、晨起及咳嗽时加重，伴一过性视物发暗、搏动性耳鸣或复视，双侧视乳头水肿，腰穿压力明显升高而成分正常，可有维A酸或四环素用药史。
    en: An overweight young woman has daily headache, worse lying flat, with seconds-long greying of vision, whooshing in the ears and sometimes double vision. Both discs are swollen and opening pressure is high with normal fluid. She may take a retinoid or tetracycline.
  sources: [medquad-6-0000045-1]
intracranial_hypotension:
  name: {zh: 低颅压性头痛, en: Intracranial hypotension}
  zh: [低颅压(综合征|)]
  en: [post dural puncture headache, low pressure headache, spinal headache]
  icd10: R51
  specialties: [neurology]
  urgency: routine
  prior: {band: rare, peak_age: [25, 55], male: 0.5}
  course: [hours, days, weeks]
  findings:
    always: [headache]
    usual: [standing_worse, lying_better, postural_headache, csf_low_pressure]
    often: [nausea, occiput_pain, neck_pain, dizziness, meningeal_enhancement, recent_lumbar_puncture]
    sometimes: [vomiting, tinnitus, neck_rigidity, diplopia, photophobia, bilateral_headache, severe_pain, dull_pain,
      distending_pain, forehead_pain, ear_fullness, blurred_vision, cough_headache, anorexia, throbbing_pain]
    rarely: [hearing_loss, back_pain]
    against: [fever, lying_worse, papilloedema]
  ask: [postural_headache, lying_better, recent_lumbar_puncture]
  workup: {first_line: [neurological_examination], advanced: [brain_mri, spine_mri], decisive: [brain_mri]}
  picture:
    zh: 腰穿、椎管内麻醉后或自发出现枕部和全头痛，坐起或站立后十余分钟内明显加重，平卧后很快缓解，伴恶心、头晕、耳鸣、颈部发僵，脑脊液压力低，硬脑膜弥漫强化。
    en: After a lumbar puncture or epidural, or spontaneously, an occipital headache appears within minutes of sitting or standing and fades on lying flat. Nausea, neck ache and muffled hearing accompany it, and MRI shows smooth dural enhancement with a sagging brain.
lacunar_infarction:
  name: {zh: 腔隙性脑梗死, en: Lacunar infarction}
  en: [lacunar (stroke|syndrome)]
  parents: [stroke]
  icd10: I63.8
  specialties: [neurology]
  urgency: emergency
  prior: {band: uncommon, peak_age: [55, 85], male: 1.3}
  course: [hours, days, weeks]
  findings:
    usual: [small_vessel_changes]
    often: [lacunar_infarct_acute, hemiparesis, hemisensory_loss, dizziness, high_blood_pressure, mild_severity]
    sometimes: [dysarthria, clumsy_hands, limb_numbness, face_numbness, unsteady_gait, facial_droop, headache,
      memory_loss, fatigue, sudden_onset, carotid_plaque, pathological_reflex, ataxia, brain_wasting]
    rarely: [nausea, insomnia]
    against: [aphasia, coma, gaze_deviation, hemianopia, seizure, intracranial_blood]
  risks: {hypertension: 3.5, diabetes: 2, smoking: 1.6, stroke: 2}
  ask: [hemiparesis, hemisensory_loss, aphasia]
  workup:
    first_line: [neurological_examination, glucose, head_ct, ecg]
    advanced: [brain_mri, carotid_ultrasound]
    decisive: [brain_mri]
  picture:
    zh: 长期高血压的老年人出现轻度一侧肢体无力或单纯偏身麻木，或言语含糊伴手笨拙，可有头晕，神志清楚，磁共振见基底节、丘脑或脑桥直径小于十五毫米的新发病灶。
    en: An older person with long-standing hypertension develops mild pure weakness or pure numbness of one side, or slurred speech with a clumsy hand. Language, vision and alertness are intact, and MRI shows a small fresh deep lesion.
stroke_sequelae:
  name: {zh: 脑卒中后遗症, en: Late effects of stroke}
  zh: [(脑梗死|脑梗|脑梗塞|脑出血|中风)(后遗症|恢复期)]
  en: [post stroke (hemiplegia|spasticity)]
  parents: [stroke]
  icd10: I69.3
  specialties: [neurology]
  urgency: routine
  prior: {band: uncommon, peak_age: [55, 88], male: 1.3, requires: [stroke]}
  course: [months, years]
  findings:
    usual: [hemiparesis, pathological_reflex]
    often: [increased_tone, hyperreflexia, unsteady_gait, dysarthria, small_vessel_changes, loss_of_self_care]
    sometimes: [aphasia, hemisensory_loss, facial_droop, bulbar_palsy, dysphagia, memory_loss, low_mood, shoulder_pain,
      dizziness, fatigue, constipation, urinary_incontinence, drooling, tongue_deviation]
    against: [sudden_onset, fever]
  risks: {hypertension: 1.5}
  ask: [sudden_onset, dysphagia, low_mood]
  workup: {first_line: [neurological_examination, cognitive_testing], advanced: [brain_mri]}
  picture:
    zh: 卒中数月至数年后遗留一侧肢体活动不利、僵硬，上肢屈曲、走路划圈，言语欠清、饮水呛咳，生活需人协助，病情平稳，患侧肌张力增高、腱反射亢进，影像见陈旧软化灶。
    en: Months or years after a stroke, one side remains weak and stiff, with a flexed arm, a swinging leg and indistinct speech. The deficit is stable, help is needed with daily tasks, and imaging shows an old cavity.
cavernous_sinus_thrombosis:
  name: {zh: 海绵窦血栓性静脉炎, en: Septic cavernous sinus thrombosis}
  zh: [海绵窦血栓(形成|)]
  en: [cavernous sinus thrombosis]
  icd10: G08
  specialties: [neurology, infection]
  urgency: emergency
  must_not_miss: true
  prior: {band: very_rare, peak_age: [10, 60]}
  course: [hours, days]
  findings:
    usual: [headache, fever, proptosis, chemosis, ophthalmoplegia, eyelid_swelling, leukocytosis]
    often: [eye_pain, ptosis, diplopia, high_fever, raised_crp, eye_redness]
    sometimes: [visual_loss, papilloedema, face_numbness, face_swelling, vomiting, nausea, chills, drowsiness,
      mydriasis, severe_pain, neck_rigidity, positive_blood_culture]
  risks: {furuncle: 15, acute_sinusitis: 8, diabetes: 2}
  ask: [proptosis, ophthalmoplegia, fever]
  workup: {first_line: [cbc, blood_culture, head_ct], advanced: [brain_mri, head_mrv], decisive: [brain_mri]}
  picture:
    zh: 挤压鼻唇部疖肿或患鼻窦炎后寒战高热、剧烈头痛，一侧眼睑及球结膜水肿、眼球突出固定、上睑下垂，额部麻木，一两天内波及对侧眼，可有嗜睡。
    en: After squeezing a boil near the nose, or with sinusitis, a person has high fever and severe headache. One eye bulges, swells and stops moving, the lid droops and the forehead is numb, and the other eye soon follows.
cerebral_cavernoma:
  name: {zh: 脑海绵状血管瘤, en: Cerebral cavernous malformation}
  zh: [颅内海绵状血管(瘤|畸形)]
  en: [cavernoma]
  icd10: D18.0
  specialties: [neurosurgery]
  urgency: routine
  prior: {band: rare, peak_age: [20, 55]}
  course: [sudden, days, weeks, months, years]
  findings:
    always: [popcorn_lesion]
    often: [seizure, headache, episodic, dizziness]
    sometimes: [focal_seizure, limb_numbness, hemiparesis, parenchymal_haematoma, found_on_screening, nausea, diplopia,
      unsteady_gait, loss_of_consciousness]
    against: [fever]
  ask: [seizure, headache, focal_deficit]
  workup: {first_line: [brain_mri], advanced: [eeg], decisive: [brain_mri]}
  picture:
    zh: 中青年人因癫痫发作、反复头痛或轻度肢体麻木无力就诊，或体检偶然发现，磁共振见边界清楚的爆米花样混杂信号，周围有低信号的含铁血黄素环，水肿轻微。
    en: A young or middle-aged adult has seizures, recurrent headache or a mild focal deficit, or is scanned by chance. MRI shows a well-defined mulberry-like lesion of mixed signal with a dark rim of old blood.
  sources: [medquad-3-0000168-1]
cervicogenic_headache:
  name: {zh: 颈源性头痛, en: Cervicogenic headache}
  icd10: G44.1
  specialties: [neurology, orthopaedics]
  urgency: routine
  prior: {band: uncommon, peak_age: [30, 65], male: 0.6}
  course: [weeks, months, years]
  findings:
    always: [headache]
    usual: [neck_pain, occiput_pain]
    often: [unilateral_headache, neck_movement_headache, neck_restriction, neck_tenderness, dull_pain, episodic,
      head_radiation]
    sometimes: [neck_shoulder_pain, dizziness, nausea, spinal_degeneration, temple_pain, forehead_pain, movement_worse,
      insomnia, distending_pain]
    against: [fever, visual_aura, focal_deficit, thunderclap_headache]
  risks: {desk_work: 2.5, neck_injury: 3}
  ask: [neck_movement_headache, neck_restriction, focal_deficit]
  workup: {first_line: [neurological_examination], advanced: [spine_xray, spine_mri]}
  picture:
    zh: 长期伏案者反复一侧头部钝痛，由颈枕部起向颞部、前额扩散，转头或久低头时加重，伴颈肩僵硬酸痛、颈部活动受限，按压上颈椎旁可诱发同样的头痛。
    en: A dull ache starts in the upper neck and spreads over the same side of the head to the temple or brow. Turning the head or long desk work brings it on, and pressing the stiff upper neck reproduces it.
glossopharyngeal_neuralgia:
  name: {zh: 舌咽神经痛, en: Glossopharyngeal neuralgia}
  icd10: G52.1
  specialties: [neurology, neurosurgery]
  urgency: routine
  prior: {band: very_rare, peak_age: [45, 75]}
  course: [weeks, months, years]
  findings:
    usual: [sore_throat, episodic, odynophagia, severe_pain, lasts_seconds]
    often: [swallow_triggered_neuralgia, electric_pain, ear_pain, sharp_pain, one_sided_sore_throat, tongue_pain]
    sometimes: [knife_like_pain, trigger_point_pain, jaw_pain, coughing_worse, eating_worse, fear_of_eating,
      weight_loss]
    rarely: [syncope, bradycardia]
    against: [fever, tonsillar_exudate, constant]
  ask: [swallow_triggered_neuralgia, ear_pain, syncope]
  workup: {first_line: [neurological_examination, laryngoscopy], advanced: [brain_mri]}
  picture:
    zh: 中老年人一侧舌根、咽部和扁桃体区反复闪电样剧痛，向耳深部放射，每次数秒，吞咽、说话、咳嗽或打哈欠诱发，间歇期如常，咽部喷表面麻醉药后暂时止痛。
    en: An older adult has seconds-long electric stabs in one side of the throat, tonsil and tongue base, shooting to the ear. Swallowing, talking or yawning sets them off, the throat looks healthy, and an attack occasionally causes fainting.
