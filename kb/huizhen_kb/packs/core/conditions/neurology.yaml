epilepsy:
  name: {zh: 癫痫, en: Epilepsy}
  zh: [羊(角|癫|痫)(风|疯), 癫痫病]
  en: [seizure disorder, epileptic]
  icd10: G40.9
  specialties: [neurology]
  urgency: urgent
  prior: {band: common, peak_age: [2, 75]}
  course: [sudden, hours, days, weeks, months, years]
  findings:
    usual: [seizure, episodic, loss_of_consciousness, sudden_onset, self_limiting]
    often: [generalised_seizure, eyes_rolling, frothing, postictal_state, event_amnesia, epileptiform_eeg,
      lasts_minutes, altered_consciousness]
    sometimes: [tongue_biting, urinary_incontinence, sphincter_disturbance, trismus, focal_seizure, automatisms,
      staring_spells, myoclonus, cyanosis, fall, headache, fatigue, missed_antiseizure_drug, drooling, coma, confusion,
      night_worse, stiffness, rigidity, drowsiness, muscle_pain, dizziness, lasts_seconds, limb_tremor,
      stopped_medication, mydriasis, overwork]
    rarely: [vomiting, nausea, memory_loss, head_injury, raised_ck, raised_lactate, limb_weakness, abnormal_behaviour,
      syncope]
    against: [fever, nonepileptic_features, meningeal_signs, hypoglycaemia, vasovagal_trigger]
  risks: {anticonvulsant_use: 15, stroke: 3, febrile_seizure: 3, cerebral_palsy: 6, brain_tumour: 5}
  family: {epilepsy: 3}
  ask: [tongue_biting, postictal_state, generalised_seizure, fever]
  workup: {first_line: [glucose, electrolytes, ecg, eeg], advanced: [brain_mri], decisive: [eeg]}
  picture:
    zh: 反复突然意识丧失、倒地，四肢强直抽搐，双眼上翻、牙关紧闭、口吐白沫，可有舌咬伤和尿失禁，数分钟自行停止，醒后头痛乏力且对经过失忆；或发作性愣神咂嘴，脑电图见棘慢波。
    en: Recurrent stereotyped attacks of sudden unconsciousness with stiffening then rhythmic jerking, rolled-up eyes, frothing, a bitten tongue and incontinence stop within minutes and leave confusion and amnesia. Focal attacks bring an aura, staring and lip smacking. The EEG shows spikes.
  sources: [medquad-4-0000333-1]
absence_epilepsy:
  name: {zh: 失神癫痫, en: Absence epilepsy}
  zh: [失神发作, 癫痫小发作]
  en: [absence seizure, petit mal]
  icd10: G40.3
  specialties: [neurology, paediatrics]
  urgency: routine
  prior: {band: rare, peak_age: [4, 12], male: 0.7, ages: [2, 30]}
  course: [weeks, months, years]
  findings:
    always: [staring_spells, episodic, three_hertz_spike_wave]
    usual: [lasts_seconds, self_limiting]
    often: [event_amnesia, poor_concentration, sudden_onset, functional_decline]
    sometimes: [automatisms, loss_of_consciousness, hyperventilation, altered_consciousness, gaze_deviation,
      eyes_rolling, facial_twitching]
    rarely: [generalised_seizure, myoclonus]
    against: [postictal_state, fever, fall]
  family: {epilepsy: 3}
  ask: [staring_spells, lasts_seconds, postictal_state]
  workup: {first_line: [eeg], decisive: [eeg]}
  picture:
    zh: 学龄儿童每日多次突然动作中止、两眼凝视发呆，叫他没有反应，手中物品掉落，数秒后立即恢复并继续原来活动，过度换气可诱发，成绩下降，脑电图见双侧同步3Hz棘慢波。
    en: A schoolchild stops mid-activity and stares blankly for several seconds many times a day, sometimes with fluttering eyelids, then carries straight on unaware. Teachers report daydreaming. Overbreathing provokes a spell, and the EEG shows generalised three-per-second spike and wave.
status_epilepticus:
  name: {zh: 癫痫持续状态, en: Status epilepticus}
  icd10: G41.9
  specialties: [neurology, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [1, 80]}
  course: [sudden, hours, days]
  findings:
    always: [seizure, altered_consciousness]
    usual: [prolonged_seizure, generalised_seizure, epileptiform_eeg]
    often: [coma, eyes_rolling, frothing, tachycardia, loss_of_consciousness, cyanosis, missed_antiseizure_drug,
      raised_lactate, episodic]
    sometimes: [urinary_incontinence, sphincter_disturbance, tongue_biting, trismus, fever, hypoxaemia, mydriasis,
      stopped_medication, raised_ck, pathological_reflex, sudden_onset, sweating, drooling, leukocytosis,
      high_blood_pressure, focal_seizure, postictal_state, vomiting, unreactive_pupil, tachypnoea]
    against: [nonepileptic_features]
  risks: {epilepsy: 20, anticonvulsant_use: 6, stroke: 3, heavy_alcohol_use: 2}
  ask: [prolonged_seizure, missed_antiseizure_drug, fever]
  workup:
    first_line: [glucose, electrolytes, blood_gas, drug_level, head_ct]
    advanced: [eeg, lumbar_puncture]
    decisive: [eeg]
  picture:
    zh: 癫痫患者停药或感染后全身强直阵挛持续五分钟以上，或频繁连续发作而间歇期始终昏迷，口吐白沫、口唇发绀、大小便失禁，心率增快，体温和乳酸升高。
    en: A convulsion continues beyond five minutes, or one follows another while the patient stays unconscious, often after missed antiseizure tablets or an acute brain insult. There is cyanosis, frothing, incontinence, a racing pulse and a rising temperature and lactate.
bacterial_meningitis:
  name: {zh: 化脓性脑膜炎, en: Bacterial meningitis}
  zh: [细菌性脑膜炎]
  en: [(purulent|pyogenic|pneumococcal) meningitis]
  parents: [meningitis]
  icd10: G00.9
  specialties: [neurology, infection, paediatrics]
  urgency: emergency
  must_not_miss: true
  prior: {band: uncommon, peak_age: [0, 65]}
  course: [hours, days]
  findings:
    always: [csf_pleocytosis]
    usual: [headache, neck_rigidity, vomiting, high_fever, altered_consciousness, csf_neutrophilic, csf_low_glucose,
      csf_raised_protein, csf_raised_pressure, leukocytosis, neutrophilia, raised_crp, csf_turbid,
      csf_marked_pleocytosis, fever]
    often: [kernig_sign, nausea, drowsiness, chills, severe_pain, csf_bacteria, raised_procalcitonin, photophobia,
      csf_low_chloride, tachycardia]
    sometimes: [seizure, confusion, projectile_vomiting, agitation, bulging_fontanelle, poor_feeding, infant_lethargy,
      high_pitched_cry, coma, neck_pain, pathological_reflex, recent_respiratory_infection, positive_blood_culture,
      meningeal_enhancement, toxic_appearance, ear_discharge, cough, malaise, fatigue, anorexia, muscle_pain,
      bilateral_headache, progressive, constant, irritability, infant_crying, ear_pain, disorientation,
      generalised_seizure, sudden_onset, dizziness, reduced_tone]
    rarely: [rash, diarrhoea, hearing_loss, cranial_nerve_palsy, papilloedema, back_pain, hypotension,
      abnormal_behaviour, hypothermia]
  risks: {immunosuppression: 3, splenectomy: 6, csf_leak: 10, acute_otitis_media: 3,
    chronic_suppurative_otitis_media: 4, heavy_alcohol_use: 2}
  ask: [neck_rigidity, altered_consciousness, fever, rash]
  workup:
    first_line: [blood_culture, cbc, crp, lumbar_puncture]
    advanced: [head_ct, brain_mri]
    decisive: [lumbar_puncture]
  picture:
    zh: 急起高热寒战、剧烈头痛、喷射性呕吐，嗜睡或抽搐，颈强直、克氏征布氏征阳性，婴儿拒奶、尖叫、前囟隆起，脑脊液混浊、压力高，白细胞上千以中性粒为主，糖低、蛋白高。
    en: High fever, severe headache, vomiting and a stiff neck develop over hours to two days, with photophobia, drowsiness or seizures. An infant feeds poorly and has a bulging fontanelle. Spinal fluid is cloudy with many neutrophils, low glucose and high protein.
  sources: [medquad-4-0000598-1]
meningococcal_meningitis:
  name: {zh: 流行性脑脊髓膜炎, en: Meningococcal meningitis}
  zh: [流脑, 脑膜炎(球|奈瑟)菌(感染|脑膜炎)]
  en: [meningococcal (disease|sepsis), meningococcaemia]
  parents: [meningitis]
  icd10: A39.0
  specialties: [infection, paediatrics, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [0.5, 24]}
  course: [hours, days]
  findings:
    always: [fever]
    usual: [high_fever, headache, vomiting, neck_rigidity, petechiae, leukocytosis, neutrophilia, csf_neutrophilic,
      csf_turbid, csf_low_glucose, csf_raised_protein, csf_marked_pleocytosis]
    often: [bruising, rash, altered_consciousness, kernig_sign, chills, projectile_vomiting, severe_pain, csf_bacteria,
      csf_raised_pressure, sudden_onset, tachycardia, raised_crp]
    sometimes: [shock, hypotension, seizure, photophobia, agitation, sore_throat, muscle_pain, thrombocytopenia,
      cold_clammy_skin, mottled_skin, positive_blood_culture, nausea, malaise, fatigue, toxic_appearance, drowsiness,
      confusion, neck_pain, easy_bruising, palpable_purpura, leg_pain, coma, recent_respiratory_infection,
      limb_coldness]
    rarely: [joint_pain, diarrhoea, cough, abdomen_pain]
  risks: {crowded_living: 4, splenectomy: 8, unvaccinated: 3, sick_contact: 2}
  ask: [petechiae, neck_rigidity, altered_consciousness, hypotension]
  workup: {first_line: [blood_culture, cbc, coagulation, lumbar_puncture], decisive: [lumbar_puncture]}
  picture:
    zh: 冬春季儿童或住校青少年突起高热、剧烈头痛、频繁呕吐，皮肤黏膜出现瘀点瘀斑并迅速增多，颈强直，重者休克昏迷，白细胞显著升高，脑脊液化脓性改变，涂片见革兰阴性双球菌。
    en: A child, student or recruit falls ill within hours with high fever, headache, vomiting and a stiff neck, and a non-blanching petechial or purpuric rash spreads over the trunk and legs. Shock may follow. Blood or spinal fluid shows gram-negative diplococci.
viral_meningitis:
  name: {zh: 病毒性脑膜炎, en: Viral meningitis}
  zh: [无菌性脑膜炎]
  en: [aseptic meningitis]
  parents: [meningitis]
  icd10: A87.9
  specialties: [neurology, infection, paediatrics]
  urgency: emergency
  prior: {band: uncommon, peak_age: [3, 40]}
  course: [hours, days, weeks]
  findings:
    always: [headache, csf_pleocytosis]
    usual: [fever, csf_lymphocytic, nausea, meningeal_signs]
    often: [vomiting, neck_rigidity, photophobia, recent_respiratory_infection, csf_raised_protein, csf_raised_pressure,
      fatigue]
    sometimes: [kernig_sign, muscle_pain, sore_throat, diarrhoea, neck_pain, severe_pain, anorexia, dizziness, chills,
      rash, sick_contact, malaise, bilateral_headache, constant, distending_pain, eye_pain, high_fever, low_grade_fever,
      projectile_vomiting, caught_chill, runny_nose, cough]
    rarely: [drowsiness, abdomen_pain, phonophobia]
    against: [csf_low_glucose, csf_turbid, coma, focal_deficit, seizure, abnormal_behaviour, csf_bacteria]
  ask: [neck_rigidity, altered_consciousness, photophobia, rash]
  workup: {first_line: [cbc, crp, lumbar_puncture], advanced: [brain_mri], decisive: [lumbar_puncture]}
  picture:
    zh: 儿童或青年感冒、腹泻后发热、全头痛、恶心呕吐、畏光，颈部轻度抵抗，神志清楚，脑脊液清亮，白细胞轻中度增多以淋巴细胞为主，蛋白略高，糖和氯化物正常，一两周自愈。
    en: A child or young adult has fever, headache, nausea, photophobia and a mildly stiff neck after a cold or diarrhoea, yet stays fully alert. Spinal fluid is clear with a modest lymphocytic count, slightly raised protein and normal glucose.
  sources: [medquad-4-0000598-1]
tuberculous_meningitis:
  name: {zh: 结核性脑膜炎, en: Tuberculous meningitis}
  zh: [结脑]
  en: [TB meningitis]
  parents: [meningitis]
  icd10: A17.0
  specialties: [neurology, infection]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [1, 60]}
  course: [days, weeks, months]
  findings:
    always: [csf_pleocytosis, csf_raised_protein]
    usual: [headache, fever, neck_rigidity, vomiting, csf_lymphocytic, csf_low_glucose, csf_low_chloride,
      csf_raised_pressure]
    often: [low_grade_fever, night_sweats, fatigue, anorexia, weight_loss, drowsiness, kernig_sign, nausea, progressive,
      meningeal_enhancement, ventricular_enlargement, tuberculin_or_igra_positive, raised_esr, hyponatraemia]
    sometimes: [cranial_nerve_palsy, diplopia, ophthalmoplegia, confusion, seizure, personality_change, irritability,
      papilloedema, cough, miliary_nodules, upper_lobe_lesion, hemiparesis, raised_ada, projectile_vomiting,
      facial_droop, pathological_reflex, malaise, dizziness, constant, severe_pain, blurred_vision, gradual_onset,
      flat_affect, high_fever, neck_pain, constipation]
    rarely: [coma, photophobia, urinary_retention]
    against: [csf_cryptococcus]
  risks: {tuberculosis_history: 8, tuberculosis_contact: 6, pulmonary_tuberculosis: 8, hiv_infection: 6,
    immunosuppression: 3}
  ask: [night_sweats, tuberculosis_contact, neck_rigidity, cranial_nerve_palsy]
  workup:
    first_line: [lumbar_puncture, chest_ct, tuberculin_or_igra, hiv_test]
    advanced: [brain_mri]
    decisive: [lumbar_puncture]
  picture:
    zh: 低热、盗汗、乏力消瘦数周，头痛呕吐逐渐加重，继而嗜睡、性格改变、复视，颈强直，有结核病史或接触史，脑脊液毛玻璃样，淋巴细胞增多，蛋白明显升高，糖和氯化物同时降低，颅底脑膜强化。
    en: Weeks of low fever, night sweats and weight loss lead into worsening headache, vomiting, a stiff neck, drowsiness and cranial nerve palsies. Spinal fluid is lymphocytic with very high protein and low glucose, and imaging shows basal enhancement and hydrocephalus.
cryptococcal_meningitis:
  name: {zh: 隐球菌性脑膜炎, en: Cryptococcal meningitis}
  zh: [隐脑, (新型|)隐球菌脑膜炎, 真菌性脑膜炎]
  en: [fungal meningitis]
  parents: [meningitis]
  icd10: B45.1
  specialties: [neurology, infection]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [25, 65], male: 1.8}
  course: [days, weeks, months]
  findings:
    always: [headache, cryptococcal_antigen_positive]
    usual: [csf_raised_pressure, csf_cryptococcus, csf_lymphocytic, progressive, csf_raised_protein, csf_low_glucose]
    often: [vomiting, nausea, neck_rigidity, papilloedema, severe_pain, low_grade_fever, blurred_vision, fever]
    sometimes: [confusion, drowsiness, diplopia, seizure, hearing_loss, fatigue, low_cd4, meningeal_enhancement,
      malaise, anorexia, weight_loss, dizziness, photophobia, kernig_sign, personality_change, gradual_onset, constant,
      projectile_vomiting]
    rarely: [cough, memory_loss, ophthalmoplegia]
  risks: {hiv_infection: 25, immunosuppression: 8, steroid_use: 4, transplant: 6, bird_contact: 4}
  ask: [immunosuppression, bird_contact, papilloedema, neck_rigidity]
  workup:
    first_line: [hiv_test, head_ct, lumbar_puncture, fungal_markers]
    advanced: [brain_mri]
    decisive: [lumbar_puncture]
  picture:
    zh: 艾滋病、长期用激素或养鸽者数周来头痛进行性加重至难以忍受，伴低热、呕吐、视力下降，视乳头水肿，腰穿压力极高，淋巴细胞增多、糖低，墨汁染色及荚膜抗原阳性。
    en: A person with advanced HIV or other immunosuppression has weeks of mounting headache, low fever, vomiting and failing vision. Opening pressure is very high, the fluid is lymphocytic, and India ink or antigen testing reveals an encapsulated yeast.
viral_encephalitis:
  name: {zh: 病毒性脑炎, en: Viral encephalitis}
  zh: [单纯疱疹(病毒|)(性|)脑炎, 脑炎]
  en: [(herpes|herpes simplex|HSV) encephalitis, encephalitis]
  icd10: A86
  specialties: [neurology, infection, paediatrics]
  urgency: emergency
  must_not_miss: true
  prior: {band: uncommon, peak_age: [2, 60]}
  course: [hours, days, weeks]
  findings:
    usual: [fever, headache, altered_consciousness, csf_lymphocytic, slow_eeg]
    often: [abnormal_behaviour, seizure, confusion, vomiting, drowsiness, temporal_lobe_signal, csf_raised_protein,
      csf_raised_pressure, recent_respiratory_infection, nausea, high_fever]
    sometimes: [neck_rigidity, personality_change, memory_loss, cognitive_decline, disorientation, aphasia, hemiparesis,
      hallucinations, agitation, coma, pathological_reflex, generalised_seizure, lip_blister, epileptiform_eeg,
      eyes_rolling, fatigue, malaise, anorexia, dizziness, automatisms, focal_seizure, loss_of_consciousness,
      progressive, frothing, irritability, kernig_sign, toxic_appearance, leukocytosis, speech_disturbance]
    rarely: [photophobia, cough, diarrhoea, muscle_pain, urinary_incontinence, ataxia, insomnia]
    against: [csf_low_glucose, csf_turbid]
  ask: [fever, abnormal_behaviour, seizure, neck_rigidity]
  workup: {first_line: [glucose, head_ct, lumbar_puncture, eeg], advanced: [brain_mri], decisive: [lumbar_puncture]}
  picture:
    zh: 感冒或口唇疱疹后急起发热、头痛、呕吐，数日内出现精神行为异常、胡言乱语、反应迟钝、抽搐和意识障碍，脑电图弥漫性慢波，磁共振见颞叶额叶异常信号，脑脊液淋巴细胞轻度增多、糖正常。
    en: Fever and headache are followed within days by confusion, odd behaviour, memory or speech trouble, seizures and drowsiness. MRI shows swelling and high signal in a temporal lobe, the EEG is slow, and spinal fluid has lymphocytes and red cells with normal glucose.
  sources: [medquad-4-0000324-1]
japanese_encephalitis:
  name: {zh: 流行性乙型脑炎, en: Japanese encephalitis}
  zh: [乙脑, 乙型脑炎]
  icd10: A83.0
  specialties: [infection, paediatrics]
  urgency: emergency
  must_not_miss: true
  prior: {band: very_rare, peak_age: [2, 12]}
  course: [days]
  findings:
    always: [high_fever, altered_consciousness]
    usual: [headache, vomiting, seizure, csf_pleocytosis, leukocytosis, meningeal_signs]
    often: [coma, drowsiness, pathological_reflex, increased_tone, neutrophilia, csf_raised_pressure, mosquito_exposure,
      neck_rigidity, hyperpyrexia]
    sometimes: [hyperreflexia, projectile_vomiting, slow_breathing, csf_raised_protein, tremor, nausea,
      generalised_seizure, kernig_sign, confusion, agitation, toxic_appearance, sudden_onset, anorexia, csf_lymphocytic,
      eyes_rolling]
    against: [petechiae, csf_low_glucose, csf_turbid]
  risks: {unvaccinated: 5, farm_work: 2}
  ask: [mosquito_exposure, seizure, neck_rigidity, petechiae]
  workup: {first_line: [cbc, lumbar_puncture, pathogen_tests], advanced: [brain_mri], decisive: [pathogen_tests]}
  picture:
    zh: 七至九月农村儿童被蚊虫叮咬后急起持续高热、头痛呕吐，两三天内嗜睡昏迷、反复抽搐，重者呼吸衰竭，肌张力高、病理征及脑膜刺激征阳性，血白细胞升高，脑脊液清亮，特异性IgM阳性。
    en: In the summer mosquito season an unvaccinated rural child develops sustained high fever, headache and vomiting, then convulsions, rigidity and coma within days. Spinal fluid is clear with a moderate cell count, MRI shows thalamic lesions, and specific IgM is positive.
autoimmune_encephalitis:
  name: {zh: 自身免疫性脑炎, en: Autoimmune encephalitis}
  zh: [自免脑, 抗NMDA(R|受体)脑炎, 边缘(叶|性)脑炎]
  en: [(NMDA receptor|anti NMDA|limbic) encephalitis]
  icd10: G04.8
  specialties: [neurology]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [12, 60], male: 0.7}
  course: [days, weeks, months]
  findings:
    usual: [abnormal_behaviour, seizure, memory_loss, slow_eeg]
    often: [nmdar_antibody_positive, confusion, agitation, hallucinations, chorea, csf_lymphocytic, insomnia, headache,
      fever, progressive, cognitive_decline]
    sometimes: [temporal_lobe_signal, delusions, speech_disturbance, personality_change, dystonic_posturing,
      hyponatraemia, tachycardia, slow_breathing, adnexa_mass, drowsiness, anxiety, irritability, disorientation,
      generalised_seizure, orofacial_dyskinesia, catatonic_signs, aggression, disorganised_speech,
      recent_respiratory_infection, persecutory_delusions, epileptiform_eeg]
    rarely: [dizziness, sweating, drooling]
  risks: {ovarian_teratoma: 15, cancer: 2}
  ask: [seizure, memory_loss, abnormal_behaviour, chorea]
  workup:
    first_line: [brain_mri, eeg, lumbar_puncture]
    advanced: [neural_antibodies, pelvic_ultrasound]
    decisive: [neural_antibodies]
  picture:
    zh: 年轻人数周内出现精神行为异常、幻觉、失眠、近记忆下降和反复抽搐，继而少语、口面部不自主运动、意识下降及自主神经紊乱，脑脊液抗神经元抗体阳性，女性可伴卵巢畸胎瘤。
    en: Over a few weeks a young person develops psychosis, insomnia, memory loss and seizures, then mutism, chewing and writhing movements and autonomic swings. Spinal fluid holds a few lymphocytes and neuronal antibodies, and a woman may have an ovarian teratoma.
brain_abscess:
  name: {zh: 脑脓肿, en: Brain abscess}
  zh: [颅内脓肿]
  en: [cerebral abscess]
  icd10: G06.0
  specialties: [neurosurgery, infection]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [10, 60], male: 2}
  course: [days, weeks]
  findings:
    always: [ring_enhancing_lesion]
    usual: [headache, brain_oedema]
    often: [fever, vomiting, hemiparesis, leukocytosis, raised_crp, progressive, nausea, drowsiness]
    sometimes: [seizure, papilloedema, aphasia, ataxia, neck_rigidity, confusion, ear_discharge, midline_shift,
      severe_pain, constant, malaise, fatigue, anorexia, chills, unsteady_gait, dizziness, ear_pain, neutrophilia,
      focal_seizure, personality_change, limb_weakness]
    rarely: [blurred_vision, nystagmus, tooth_pain]
  risks: {chronic_suppurative_otitis_media: 12, cholesteatoma: 10, chronic_sinusitis: 3, congenital_heart_disease: 8,
    infective_endocarditis: 6, immunosuppression: 4, dental_procedure: 2}
  ask: [fever, ear_discharge, hemiparesis, papilloedema]
  workup: {first_line: [cbc, crp, blood_culture, head_ct], advanced: [brain_mri], decisive: [brain_mri]}
  picture:
    zh: 慢性中耳炎、鼻窦炎或紫绀型先心病患者发热后头痛呕吐逐渐加重，出现偏瘫、失语、共济失调或抽搐，视乳头水肿，影像见薄壁光滑的环形强化灶，腔内弥散受限，周围水肿明显。
    en: A person with a chronic ear, sinus or dental infection or cyanotic heart disease has worsening headache, fever and a focal deficit or seizure over one to three weeks. Imaging shows a smooth ring-enhancing lesion with a diffusion-restricted centre and surrounding oedema.
neurocysticercosis:
  name: {zh: 脑囊虫病, en: Neurocysticercosis}
  zh: [脑囊尾蚴病, 囊虫病]
  en: [cysticercosis]
  icd10: B69.0
  specialties: [neurology, infection]
  urgency: urgent
  prior: {band: very_rare, peak_age: [15, 55]}
  course: [sudden, days, weeks, months, years]
  findings:
    always: [brain_cysts_scolex]
    usual: [seizure]
    often: [headache, episodic, generalised_seizure, ring_enhancing_lesion]
    sometimes: [vomiting, papilloedema, skin_mass, ventricular_enlargement, eosinophilia, worms_passed,
      cognitive_decline, nausea, dizziness, loss_of_consciousness, focal_seizure, blurred_vision, frothing,
      raised_intracranial_pressure, limb_numbness, memory_loss]
    rarely: [abnormal_behaviour, hemiparesis]
  risks: {raw_food: 5, tropical_travel: 3}
  ask: [seizure, raw_food, skin_mass]
  workup: {first_line: [head_ct, parasite_serology], advanced: [brain_mri], decisive: [brain_mri]}
  picture:
    zh: 来自流行区、吃过米猪肉或排过绦虫节片的青壮年反复癫痫发作，伴头痛呕吐，皮下可触及黄豆大小结节，影像见脑内多发小囊、头节及点状钙化，囊虫抗体阳性。
    en: An adult from a region where pork tapeworm is endemic has new seizures and headaches, sometimes with small nodules under the skin. Brain imaging shows several small cysts containing a scolex, together with scattered calcified dots, and serology is positive.
multiple_sclerosis:
  name: {zh: 多发性硬化, en: Multiple sclerosis}
  zh: [多发性硬化症]
  icd10: G35
  specialties: [neurology]
  urgency: routine
  prior: {band: uncommon, peak_age: [18, 45], male: 0.4}
  course: [days, weeks, months, years]
  findings:
    always: [demyelinating_plaques]
    usual: [csf_oligoclonal_bands]
    often: [relapsing_deficits, limb_weakness, episodic, monocular_visual_loss, hyperreflexia, pathological_reflex,
      unsteady_gait, cord_signal, leg_weakness, fatigue, limb_numbness]
    sometimes: [diplopia, internuclear_ophthalmoplegia, nystagmus, ataxia, lhermitte_sign, heat_worsens_deficit,
      heat_exposure_worse, urinary_urgency, urinary_incontinence, pain_on_eye_movement, increased_tone, dizziness,
      dysarthria, girdle_sensation, face_numbness, optic_disc_pallor, afferent_pupil_defect, proprioception_loss,
      blurred_vision, leg_numbness, hand_numbness, arm_numbness, arm_weakness, clumsy_hands, paraparesis,
      hemisensory_loss, eye_pain, vertigo, electric_pain, progressive, low_mood, constipation, tremor,
      colour_vision_loss]
    rarely: [headache, memory_loss, face_pain, urinary_retention]
    against: [fever, hyporeflexia, aqp4_positive]
  risks: {optic_neuritis: 15}
  family: {multiple_sclerosis: 6}
  ask: [relapsing_deficits, monocular_visual_loss, lhermitte_sign, heat_worsens_deficit]
  workup:
    first_line: [neurological_examination, brain_mri]
    advanced: [spine_mri, lumbar_puncture, neural_antibodies]
    decisive: [brain_mri]
  picture:
    zh: 青年女性数年间先后出现单眼视力下降、肢体麻木无力、复视、行走不稳和排尿障碍，缓解与复发交替，受热后加重，低头有触电感，磁共振见脑室旁多发脱髓鞘斑，脑脊液寡克隆带阳性。
    en: A young woman has separate episodes, months apart, of painful visual loss, limb numbness or weakness, double vision, imbalance and bladder urgency, each recovering over weeks and worse in heat. Reflexes are brisk, MRI shows periventricular plaques, and spinal fluid has oligoclonal bands.
  sources: [medquad-2-0004205-1]
neuromyelitis_optica:
  name: {zh: 视神经脊髓炎谱系疾病, en: Neuromyelitis optica spectrum disorder}
  zh: [视神经脊髓炎, NMOSD]
  en: [neuromyelitis optica, NMOSD, devic disease]
  icd10: G36.0
  specialties: [neurology]
  urgency: urgent
  must_not_miss: true
  prior: {band: rare, peak_age: [25, 55], male: 0.15}
  course: [days, weeks, months, years]
  findings:
    usual: [aqp4_positive, long_cord_lesion, visual_loss, limb_numbness]
    often: [paraparesis, sensory_level, relapsing_deficits, sphincter_disturbance, pathological_reflex,
      severe_visual_loss, hyperreflexia]
    sometimes: [hiccups, persistent_vomiting, pain_on_eye_movement, girdle_sensation, urinary_retention, muscle_cramps,
      quadriparesis, papilloedema, csf_pleocytosis, leg_numbness, leg_weakness, back_pain, nausea, vomiting, eye_pain,
      monocular_visual_loss, blurred_vision, progressive, constipation, fatigue, dizziness]
    rarely: [itch, diplopia]
  risks: {autoimmune_disease: 3, optic_neuritis: 10}
  ask: [visual_loss, sensory_level, hiccups]
  workup:
    first_line: [spine_mri, brain_mri, neural_antibodies]
    advanced: [lumbar_puncture, visual_electrophysiology]
    decisive: [neural_antibodies]
  picture:
    zh: 中青年女性同时或先后出现严重视力下降和双下肢麻木瘫痪、束带感、大小便障碍，可有顽固呃逆呕吐及痛性痉挛，反复复发，脊髓病灶超过三个椎体节段，水通道蛋白4抗体阳性。
    en: A woman has attacks of severe visual loss in one or both eyes and of paraparesis with a sensory level and retention, sometimes heralded by intractable hiccups or vomiting. The cord lesion spans three or more segments, and aquaporin-4 antibody is positive.
  sources: [medquad-3-0000727-1]
transverse_myelitis:
  name: {zh: 急性脊髓炎, en: Acute transverse myelitis}
  zh: [(横贯性|)脊髓炎]
  en: [transverse myelitis, myelitis]
  icd10: G04.9
  specialties: [neurology]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [12, 50]}
  course: [hours, days, weeks]
  findings:
    usual: [paraparesis, sensory_level, cord_signal, leg_numbness]
    often: [urinary_retention, sphincter_disturbance, recent_respiratory_infection, back_pain, girdle_sensation,
      pathological_reflex, reduced_tone, hyporeflexia, progressive, csf_pleocytosis]
    sometimes: [constipation, voiding_difficulty, fever, quadriparesis, hyperreflexia, csf_raised_protein,
      urinary_incontinence, ascending_weakness, recent_gut_infection, sudden_onset, unsteady_gait, leg_pain,
      upper_back_pain, low_back_pain, perineum_numbness, proprioception_loss, fatigue, symmetrical]
    rarely: [neck_pain, abdomen_distension, absent_sweating, arm_numbness]
    against: [cord_compression_imaging, glove_stocking_numbness, facial_droop]
  ask: [sensory_level, urinary_retention, recent_infection, back_pain]
  workup:
    first_line: [neurological_examination, spine_mri]
    advanced: [lumbar_puncture, neural_antibodies]
    decisive: [spine_mri]
  picture:
    zh: 青壮年感冒或接种后一两周出现背痛、胸腹束带感，数小时至数日内双下肢麻木瘫痪，病变平面以下各种感觉消失，尿潴留，早期肌张力低、腱反射消失，磁共振见胸髓肿胀和长T2信号。
    en: A week or two after an infection, back pain and a band around the trunk are followed over hours to days by weak numb legs, a clear sensory level and urinary retention. MRI shows a swollen bright segment within the cord.
  sources: [medquad-6-0000270-1]
spinal_cord_compression:
  name: {zh: 脊髓压迫症, en: Spinal cord compression}
  zh: [脊髓压迫]
  en: [(metastatic|malignant) cord compression, cord compression]
  icd10: G95.2
  specialties: [neurosurgery, orthopaedics, oncology]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [45, 80]}
  course: [hours, days, weeks, months]
  findings:
    always: [cord_compression_imaging]
    usual: [back_pain, paraparesis, progressive, leg_numbness]
    often: [sensory_level, hyperreflexia, pathological_reflex, sphincter_disturbance, urinary_retention,
      back_tenderness, unsteady_gait, night_worse, vertebral_destruction]
    sometimes: [girdle_sensation, increased_tone, constipation, urinary_incontinence, weight_loss, coughing_worse,
      lying_worse, fever, upper_back_pain, back_percussion_pain, voiding_difficulty, night_pain, low_back_pain,
      neck_pain, severe_pain, constant, leg_pain, fatigue, perineum_numbness, proprioception_loss, frequent_falls,
      clonus, chest_radiation]
    rarely: [quadriparesis, faecal_incontinence, anorexia, knee_giving_way]
  risks: {cancer: 15, injecting_drug_use: 5, anticoagulant_use: 2}
  ask: [sensory_level, urinary_retention, cancer, back_tenderness]
  workup: {first_line: [neurological_examination, spine_mri], advanced: [crp], decisive: [spine_mri]}
  picture:
    zh: 肿瘤或脊柱感染患者背痛数周，夜间、平卧及咳嗽时加重，继而双下肢进行性麻木无力、行走困难、大小便障碍，有感觉平面，腱反射亢进、病理征阳性，磁共振见椎体破坏及脊髓受压。
    en: A person with cancer or a spinal infection has worsening back pain, worst at night or lying down, then heavy numb legs, unsteadiness and retention. There is spinal tenderness, a sensory level, brisk reflexes and upgoing toes, and MRI shows an epidural mass.
cauda_equina_syndrome:
  name: {zh: 马尾综合征, en: Cauda equina syndrome}
  zh: [马尾神经(综合征|损伤|受压)]
  en: [cauda equina]
  icd10: G83.4
  specialties: [neurosurgery, orthopaedics, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [28, 65]}
  course: [hours, days, weeks]
  findings:
    usual: [low_back_pain, perineum_numbness, disc_protrusion]
    often: [sphincter_disturbance, leg_numbness, lax_anus, hyporeflexia, urinary_incontinence, leg_radiation, leg_pain,
      straight_leg_raise, ankle_jerk_reduced, sciatica, leg_weakness, urinary_retention]
    sometimes: [faecal_incontinence, voiding_difficulty, paraparesis, constipation, poor_erection, heavy_lifting,
      severe_pain, buttock_numbness, raised_residual_urine, saddle_paraphrase, progressive, sudden_onset, foot_numbness,
      foot_drop, buttock_pain, unsteady_gait, low_back_tenderness, electric_pain]
    against: [hyperreflexia, pathological_reflex]
  risks: {lumbar_disc_herniation: 6, cancer: 3}
  ask: [perineum_numbness, urinary_retention, lax_anus, leg_weakness]
  workup: {first_line: [neurological_examination, urinary_ultrasound, spine_mri], decisive: [spine_mri]}
  picture:
    zh: 腰痛患者搬重物后双下肢放射痛、麻木无力加重，会阴鞍区麻木，排尿困难、尿潴留或大小便失禁，肛门括约肌松弛，踝反射消失，磁共振见巨大中央型椎间盘突出。
    en: Low back pain with sciatica in both legs is joined by numbness of the saddle area, difficulty passing urine or incontinence, and leg weakness. Anal tone is lax, the ankle jerks are lost, and MRI shows a large central lumbar disc.
syringomyelia:
  name: {zh: 脊髓空洞症, en: Syringomyelia}
  zh: [脊髓空洞]
  icd10: G95.0
  specialties: [neurosurgery, neurology]
  urgency: routine
  prior: {band: very_rare, peak_age: [20, 45]}
  course: [months, years]
  findings:
    always: [syrinx]
    usual: [dissociated_sensory_loss, arm_numbness, gradual_onset]
    often: [hand_wasting, hand_weakness, progressive, hand_numbness, neck_pain]
    sometimes: [spinal_curvature, occiput_pain, coughing_worse, hyporeflexia, claw_hand, horner_syndrome,
      pathological_reflex, leg_weakness, arm_pain, tonsillar_descent, arm_weakness, shoulder_pain, back_pain,
      hyperreflexia, unsteady_gait, cough_headache, burn_wound, interosseous_wasting, fasciculation]
  ask: [dissociated_sensory_loss, hand_wasting, coughing_worse]
  workup: {first_line: [neurological_examination, spine_mri], decisive: [spine_mri]}
  picture:
    zh: 青壮年缓慢出现一侧或双侧上肢及胸背部痛温觉丧失而触觉保留，手被烫伤也感觉不到，手部小肌肉萎缩无力，可伴脊柱侧弯和咳嗽时枕部痛，磁共振见颈髓内空洞及小脑扁桃体下疝。
    en: A young adult slowly loses pain and temperature sense across the shoulders and arms while touch is kept, burning the hands unawares. The small hand muscles waste, arm reflexes fade, and MRI shows a cavity in the cervical cord with low cerebellar tonsils.
  sources: [medquad-4-0000867-1]
subacute_combined_degeneration:
  name: {zh: 脊髓亚急性联合变性, en: Subacute combined degeneration}
  zh: [亚急性联合变性]
  icd10: "E53.8"
  specialties: [neurology]
  urgency: urgent
  prior: {band: rare, peak_age: [40, 78]}
  course: [weeks, months, years]
  findings:
    usual: [low_b12, limb_numbness, proprioception_loss, unsteady_gait, romberg_sign, raised_homocysteine]
    often: [macrocytosis, anaemia, leg_weakness, glove_stocking_numbness, pathological_reflex, dorsal_column_signal,
      progressive, symmetrical, fatigue, foot_numbness, hand_numbness]
    sometimes: [glossitis, pallor, memory_loss, hyporeflexia, hyperreflexia, increased_tone, slow_nerve_conduction,
      ataxia, intrinsic_factor_antibody_positive, lhermitte_sign, paraparesis, leg_numbness, gradual_onset, dizziness,
      anorexia, frequent_falls, clumsy_hands, tongue_pain, low_mood, irritability]
    rarely: [weight_loss, urinary_incontinence, girdle_sensation]
  risks: {vegetarian_diet: 6, previous_gastrectomy: 8, atrophic_gastritis: 5, nitrous_oxide_use: 30,
    heavy_alcohol_use: 2}
  ask: [proprioception_loss, romberg_sign, vegetarian_diet, nitrous_oxide_use]
  workup: {first_line: [cbc, b12_folate], advanced: [spine_mri, emg], decisive: [b12_folate]}
  picture:
    zh: 长期素食、胃切除或吸笑气者数月来手足对称麻木，走路如踩棉花，黑暗中更不稳，双下肢振动觉位置觉减退，闭目难立征及病理征阳性，伴大细胞贫血、舌炎，维生素B12降低。
    en: A vegan, a person with gastric surgery or pernicious anaemia, or a nitrous oxide user has tingling feet and hands and unsteadiness that is worse in the dark. Vibration and position sense are lost, the toes go up, and there is macrocytosis with low B12.
motor_neurone_disease:
  name: {zh: 运动神经元病, en: Motor neurone disease}
  zh: [肌萎缩(性|)侧索硬化(症|), 渐冻(症|人), ALS]
  en: [amyotrophic lateral sclerosis, motor neuron disease, ALS, MND]
  icd10: G12.2
  specialties: [neurology]
  urgency: routine
  prior: {band: rare, peak_age: [48, 75], male: 1.5}
  course: [months, years]
  findings:
    usual: [limb_weakness, muscle_wasting, fasciculation, denervation_emg, hyperreflexia, gradual_onset, progressive]
    often: [hand_wasting, hand_weakness, arm_weakness, leg_weakness, pathological_reflex, dysarthria, dysphagia,
      bulbar_palsy, tongue_wasting, weight_loss]
    sometimes: [muscle_cramps, increased_tone, clumsy_hands, dyspnoea, mood_lability, drooling, frequent_falls,
      interosseous_wasting, thenar_wasting, fatigue, foot_drop, painless, unsteady_gait, quadriparesis, arm_wasting,
      leg_wasting, stiffness, hoarseness, clonus, raised_ck]
    against: [numbness, sphincter_disturbance, ophthalmoplegia, ptosis, sudden_onset]
  ask: [fasciculation, muscle_wasting, numbness, bulbar_palsy]
  workup:
    first_line: [neurological_examination, emg]
    advanced: [spine_mri, brain_mri, creatine_kinase]
    decisive: [emg]
  picture:
    zh: 中老年人隐匿起病，一侧手无力、手部肌肉萎缩伴肉跳，逐渐累及四肢并出现言语含糊、吞咽困难、舌肌萎缩纤颤，腱反射亢进、病理征阳性而感觉正常，肌电图示广泛神经源性损害。
    en: Painless weakness starts in one hand or foot and spreads relentlessly over months, with wasting, twitching and cramps, then slurred speech and choking. Wasted limbs have brisk reflexes, the tongue fasciculates, sensation is preserved, and EMG shows widespread denervation.
  sources: [medquad-2-0000309-1]
parkinson_disease:
  name: {zh: 帕金森病, en: Parkinson disease}
  zh: [帕金森(氏|)(症|综合征|), 震颤麻痹]
  en: [parkinson's, parkinson's disease, parkinsons]
  icd10: G20
  specialties: [neurology]
  urgency: routine
  prior: {band: common, peak_age: [55, 85], male: 1.3}
  course: [months, years]
  findings:
    usual: [tremor, rest_tremor, rigidity, gradual_onset, progressive, bradykinesia]
    often: [shuffling_gait, masked_face, hand_tremor, limb_tremor, constipation, stiffness, unsteady_gait]
    sometimes: [loss_of_smell, dream_enactment, frequent_falls, drooling, low_mood, insomnia, dysarthria, emotion_worse,
      fatigue, memory_loss, limb_weakness, clumsy_hands, postural_dizziness, slowed_speech, kyphosis, apathetic_face,
      leg_weakness, anxiety, dizziness, urinary_frequency, muscle_pain, speech_disturbance, sweating]
    rarely: [dysphagia, bulbar_palsy, shoulder_pain, back_pain, fall, weight_loss, head_tremor, action_tremor]
    against: [sudden_onset, ataxia, pathological_reflex, fever]
  ask: [rest_tremor, bradykinesia, rigidity, shuffling_gait]
  workup: {first_line: [neurological_examination], advanced: [brain_mri], decisive: [neurological_examination]}
  picture:
    zh: 老年人数年来一侧手静止性搓丸样震颤，渐及同侧下肢和对侧，动作迟缓、肢体僵硬，写字变小，面具脸，走路前倾小碎步，肌张力齿轮样增高，伴便秘、嗅觉减退，左旋多巴有效。
    en: An older adult has a slowly worsening pill-rolling tremor of one hand at rest, with slowness, cogwheel stiffness, small handwriting, a soft voice and an expressionless face. The gait is stooped and shuffling with little arm swing. Constipation and loss of smell came earlier.
  sources: [medquad-7-0000052-3]
essential_tremor:
  name: {zh: 特发性震颤, en: Essential tremor}
  zh: [原发性震颤]
  en: [(familial|benign) tremor]
  icd10: G25.0
  specialties: [neurology]
  urgency: routine
  prior: {band: uncommon, peak_age: [35, 80]}
  course: [months, years]
  findings:
    always: [tremor]
    usual: [action_tremor, hand_tremor]
    often: [emotion_worse, alcohol_eases_tremor, gradual_onset, symmetrical, progressive]
    sometimes: [head_tremor, rest_better, anxiety, limb_tremor, clumsy_hands, episodic, life_stress]
    rarely: [unsteady_gait, fatigue, insomnia]
    against: [bradykinesia, rigidity, rest_tremor, weight_loss, raised_thyroid_hormone]
  family: {essential_tremor: 6, tremor: 5}
  ask: [action_tremor, alcohol_eases_tremor, bradykinesia]
  workup: {first_line: [neurological_examination, thyroid_function], decisive: [neurological_examination]}
  picture:
    zh: 多年来双手在持物、写字、夹菜、端杯时抖动，紧张时加重，静止时消失，少量饮酒后减轻，可伴点头或摇头及声音发颤，进展缓慢，肌张力和步态正常，家中有人同样手抖。
    en: For years both hands have shaken when writing, holding a cup or reaching, more with stress and less after a drink, and are still at rest. The head or voice may also tremble. Tone and gait are normal, and a parent had the same.
  sources: [medquad-2-0002175-1]
multiple_system_atrophy:
  name: {zh: 多系统萎缩, en: Multiple system atrophy}
  zh: [橄榄(脑桥|桥脑)小脑萎缩]
  en: [shy drager]
  icd10: G90.3
  specialties: [neurology]
  urgency: routine
  prior: {band: very_rare, peak_age: [50, 70]}
  course: [months, years]
  findings:
    usual: [progressive, unsteady_gait, postural_pressure_drop, urinary_incontinence, bradykinesia]
    often: [ataxia, dysarthria, postural_dizziness, rigidity, constipation, poor_erection, dream_enactment,
      pontocerebellar_atrophy]
    sometimes: [syncope, urinary_retention, pathological_reflex, frequent_falls, snoring, bulbar_palsy, dizziness,
      urinary_frequency, voiding_difficulty, gradual_onset, tremor, nystagmus, hyperreflexia, limb_weakness,
      absent_sweating, dysphagia, fatigue]
  ask: [postural_pressure_drop, urinary_incontinence, ataxia]
  workup: {first_line: [neurological_examination, lying_standing_pressure], advanced: [brain_mri, urinary_ultrasound]}
  picture:
    zh: 五十岁后进行性行走不稳、言语含糊或动作迟缓僵硬，早期即有站立头晕晕厥、尿失禁、阳痿和便秘，睡眠中喊叫，左旋多巴效果差，磁共振见脑桥小脑萎缩及十字征。
    en: In the fifties or sixties, ataxia or symmetrical parkinsonism advances quickly alongside early fainting on standing, incontinence, impotence and acting out of dreams. Levodopa helps little, and MRI shows a shrunken pons and cerebellum with a cross-shaped signal.
  sources: [medquad-2-0004210-1]
huntington_disease:
  name: {zh: 亨廷顿病, en: Huntington disease}
  zh: [亨廷顿舞蹈(病|症)]
  en: [huntington's, huntington's disease]
  icd10: G10
  specialties: [neurology]
  urgency: routine
  prior: {band: very_rare, peak_age: [30, 55]}
  course: [months, years]
  findings:
    always: [chorea]
    usual: [progressive, cognitive_decline, caudate_atrophy, gradual_onset]
    often: [personality_change, irritability, low_mood, unsteady_gait, memory_loss]
    sometimes: [dysarthria, dysphagia, weight_loss, aggression, abnormal_behaviour, impulsivity, poor_concentration,
      frequent_falls, clumsy_hands, flat_affect, functional_decline, anxiety, tics, motor_restlessness]
    rarely: [suicidal_ideation, delusions]
  family: {huntington_disease: 100, chorea: 30}
  ask: [chorea, cognitive_decline, personality_change]
  workup: {first_line: [neurological_examination, brain_mri], advanced: [genetic_testing], decisive: [genetic_testing]}
  picture:
    zh: 中年隐匿起病，面部和四肢出现不自主舞蹈样动作并逐年加重，伴性格改变、易怒抑郁及智能减退，步态不稳，父母一方有类似疾病，影像见双侧尾状核萎缩。
    en: A middle-aged adult becomes irritable and depressed, then develops fidgety, dance-like involuntary movements and a slow decline in thinking. A parent had a similar illness and died young, and imaging shows shrunken caudate nuclei with widened frontal horns.
  sources: [medquad-4-0000491-1]
wilson_disease:
  name: {zh: 肝豆状核变性, en: Wilson disease}
  zh: [肝豆, Wilson病, 威尔逊病]
  en: [wilson's disease, hepatolenticular degeneration]
  icd10: "E83.0"
  specialties: [neurology, gastroenterology]
  urgency: routine
  prior: {band: rare, peak_age: [6, 35]}
  course: [weeks, months, years]
  findings:
    always: [low_ceruloplasmin]
    usual: [kayser_fleischer_ring, raised_transaminases]
    often: [tremor, dysarthria, drooling, cirrhotic_liver, spleen_enlargement, progressive, increased_tone]
    sometimes: [dystonic_posturing, chorea, bradykinesia, unsteady_gait, ataxia, personality_change, functional_decline,
      mood_lability, jaundice, dysphagia, fatigue, anaemia, ascites, hand_tremor, rigidity, anorexia, liver_enlargement,
      abdomen_distension, masked_face, clumsy_hands, low_mood, irritability, thrombocytopenia, abnormal_behaviour]
    rarely: [nausea, joint_pain]
  family: {wilson_disease: 30}
  ask: [kayser_fleischer_ring, tremor, jaundice]
  workup:
    first_line: [liver_function, ceruloplasmin, slit_lamp, abdominal_ultrasound]
    advanced: [brain_mri, genetic_testing]
    decisive: [ceruloplasmin]
  picture:
    zh: 儿童或青年出现原因不明的转氨酶升高、肝硬化脾大，伴肢体震颤、肌张力增高、言语含糊、流涎、性格改变和成绩下降，角膜见K-F环，血清铜蓝蛋白降低、尿铜增高。
    en: A child or young adult has unexplained liver disease together with tremor, slurred speech, drooling, dystonia or a change in personality and school performance. Brown rings edge the corneas, serum caeruloplasmin is low and urinary copper is high.
  sources: [medquad-5-0000133-6]
restless_legs_syndrome:
  name: {zh: 不宁腿综合征, en: Restless legs syndrome}
  zh: [不安腿(综合征|), 不宁腿]
  en: [restless legs]
  icd10: G25.8
  specialties: [neurology]
  urgency: routine
  prior: {band: uncommon, peak_age: [35, 78], male: 0.55}
  course: [weeks, months, years]
  findings:
    usual: [urge_to_move_legs, leg_discomfort, night_worse, rest_worse, insomnia, exertion_better]
    often: [sleep_onset_insomnia, lying_worse, evening_worse]
    sometimes: [low_ferritin, daytime_sleepiness, fatigue, leg_numbness, leg_pain, anxiety, calf_pain, episodic,
      symmetrical, irritability, motor_restlessness, leg_itch, muscle_cramps, poor_concentration]
    against: [leg_weakness, leg_swelling]
  risks: {iron_deficiency_anaemia: 4, dialysis: 5, pregnant: 3}
  ask: [urge_to_move_legs, rest_worse, night_worse]
  workup: {first_line: [iron_studies, renal_function]}
  picture:
    zh: 夜间静卧或久坐时双小腿深部有难以形容的酸胀、虫爬感，强烈想活动双腿，捶打或下床走动后暂时缓解，躺下又出现，导致入睡困难，可伴缺铁、妊娠或尿毒症。
    en: In the evening and in bed a creeping, crawling discomfort deep in both legs brings an irresistible urge to move them. Walking or stretching relieves it until the person lies still again, so sleep is lost. Iron stores are often low.
  sources: [medquad-4-0000776-1]
acute_dystonia:
  name: {zh: 药物性急性肌张力障碍, en: Acute dystonic reaction}
  zh: [急性肌张力障碍, 锥体外系反应]
  en: [extrapyramidal reaction, acute dystonia]
  icd10: G24.0
  specialties: [emergency, neurology, psychiatry]
  urgency: emergency
  prior: {band: rare, peak_age: [5, 40], male: 1.5, requires: [antipsychotic_use, new_medication]}
  course: [sudden, hours, days]
  findings:
    usual: [sudden_onset, antipsychotic_use, dystonic_posturing]
    often: [eyes_rolling, neck_pain, muscle_cramps, increased_tone, new_medication]
    sometimes: [trismus, dysarthria, drooling, anxiety, opisthotonus, neck_rigidity, neck_restriction, jaw_pain,
      dysphagia, tremor, agitation, sweating, rigidity, gaze_deviation]
    against: [fever, altered_consciousness]
  ask: [antipsychotic_use, fever, altered_consciousness]
  workup: {first_line: [neurological_examination]}
  picture:
    zh: 年轻人使用甲氧氯普胺或抗精神病药后数小时至数天，突然头颈扭向一侧、双眼上翻、张口伸舌或牙关紧闭，肌肉痉挛疼痛，神志清楚，注射抗胆碱药后迅速缓解。
    en: Within hours to days of starting an antipsychotic or antiemetic, a young person has sudden sustained painful twisting of the neck, upward deviation of the eyes or spasm of the jaw and tongue. They are fully awake, and an anticholinergic injection relieves it.
alzheimer_disease:
  name: {zh: 阿尔茨海默病, en: Alzheimer disease}
  zh: [老年(性|)痴呆(症|), 阿尔(茨|兹)海默(症|)]
  en: [alzheimer's, alzheimer's disease, alzheimers]
  icd10: G30.9
  specialties: [neurology, psychiatry]
  urgency: routine
  prior: {band: common, peak_age: [68, 92], male: 0.65, ages: [40, 120]}
  course: [months, years]
  findings:
    always: [memory_loss]
    usual: [progressive, cognitive_decline, gradual_onset, brain_wasting]
    often: [getting_lost, repetitive_questioning, disorientation, loss_of_self_care, hippocampal_atrophy]
    sometimes: [personality_change, aphasia, persecutory_delusions, irritability, flat_affect, abnormal_behaviour,
      insomnia, low_mood, agitation, poor_insight, confusion, social_withdrawal, poor_concentration, anxiety, anhedonia,
      functional_decline, aggression, weight_loss, small_vessel_changes, mood_lability]
    rarely: [urinary_incontinence, hallucinations, dizziness, anorexia, fatigue, jealous_delusions]
    against: [sudden_onset, hemiparesis, fever, drowsiness]
  family: {alzheimer_disease: 2.5}
  ask: [memory_loss, getting_lost, loss_of_self_care, fluctuating_cognition]
  workup: {first_line: [cognitive_testing, thyroid_function, b12_folate], advanced: [brain_mri, syphilis_serology]}
  picture:
    zh: 老年人数年来近记忆力进行性减退，刚说的话转身就忘，反复问同一件事，丢三落四，出门迷路，算账困难，后期性格改变、疑人偷窃、生活需人照料，影像见海马及颞顶叶萎缩。
    en: Over years an elderly person forgets recent conversations, repeats questions, misplaces things, struggles for words and gets lost on familiar routes, while old memories last. Managing money and then self-care fail. Limbs and gait are normal, and MRI shows hippocampal atrophy.
  sources: [nhc-mental2020-0009]
vascular_dementia:
  name: {zh: 血管性痴呆, en: Vascular dementia}
  zh: [血管性认知(功能|)障碍, 多发梗死性痴呆]
  en: [multi infarct dementia]
  icd10: F01.9
  specialties: [neurology, psychiatry]
  urgency: routine
  prior: {band: uncommon, peak_age: [62, 90], male: 1.3, ages: [40, 120]}
  course: [months, years]
  findings:
    always: [cognitive_decline]
    usual: [memory_loss, small_vessel_changes]
    often: [progressive, unsteady_gait, mood_lability, pathological_reflex, brain_infarct_imaging, loss_of_self_care,
      brain_wasting]
    sometimes: [hemiparesis, dysarthria, urinary_incontinence, bulbar_palsy, shuffling_gait, low_mood, flat_affect,
      disorientation, fluctuating_cognition, dizziness, getting_lost, high_blood_pressure, stepwise_decline,
      poor_concentration, personality_change, irritability, insomnia, frequent_falls, hyperreflexia, limb_weakness,
      confusion, aphasia]
    rarely: [headache, persecutory_delusions]
  risks: {stroke: 8, hypertension: 2.5, diabetes: 1.8, atrial_fibrillation: 1.8}
  ask: [stroke, hemiparesis, unsteady_gait]
  workup: {first_line: [cognitive_testing, brain_mri], advanced: [thyroid_function, b12_folate, carotid_ultrasound]}
  picture:
    zh: 有高血压和多次卒中史的老年人认知功能呈阶梯样、波动性下降，反应迟钝、做事缺乏条理，记忆减退，情绪脆弱、强哭强笑，伴偏瘫、步态不稳或尿失禁，影像见多发梗死灶和白质病变。
    en: An elderly person with hypertension and past strokes declines in steps, with slowed thinking, poor planning and emotional lability more marked than forgetfulness. There are focal signs, a small-stepped gait and urinary urgency, and imaging shows several infarcts and white matter disease.
  sources: [medquad-6-0000099-1]
lewy_body_dementia:
  name: {zh: 路易体痴呆, en: Dementia with Lewy bodies}
  zh: [路易体病]
  en: [lewy body (dementia|disease)]
  icd10: G31.8
  specialties: [neurology, psychiatry]
  urgency: routine
  prior: {band: rare, peak_age: [65, 88], male: 1.5, ages: [45, 120]}
  course: [months, years]
  findings:
    usual: [visual_hallucinations, fluctuating_cognition, bradykinesia, progressive, cognitive_decline]
    often: [memory_loss, rigidity, frequent_falls, shuffling_gait, daytime_sleepiness, dream_enactment]
    sometimes: [delusions, postural_dizziness, constipation, rest_tremor, confusion, syncope, low_mood, unsteady_gait,
      poor_concentration, disorientation, gradual_onset, masked_face, staring_spells, getting_lost, loss_of_smell,
      brain_wasting, anxiety]
    against: [fever, sudden_onset]
  ask: [visual_hallucinations, fluctuating_cognition, dream_enactment, rigidity]
  workup: {first_line: [cognitive_testing, neurological_examination], advanced: [brain_mri]}
  picture:
    zh: 老年人认知功能进行性下降且时好时坏，反复看见生动的小人或动物，动作迟缓、肢体僵硬、容易跌倒，睡梦中喊叫挥拳，对抗精神病药异常敏感。
    en: An elderly person has declining cognition that fluctuates from hour to hour, sees vivid people or animals in the house, and has become slow, stiff and prone to falls. Dreams have been acted out for years, and antipsychotics provoke severe rigidity.
  sources: [nhc-mental2020-0021, medquad-4-0000556-1]
frontotemporal_dementia:
  name: {zh: 额颞叶痴呆, en: Frontotemporal dementia}
  zh: [额颞痴呆, Pick病]
  en: [pick's disease]
  icd10: G31.0
  specialties: [neurology, psychiatry]
  urgency: routine
  prior: {band: rare, peak_age: [48, 70], ages: [30, 120]}
  course: [months, years]
  findings:
    usual: [personality_change, disinhibition, progressive, frontotemporal_atrophy, poor_insight, gradual_onset]
    often: [flat_affect, abnormal_behaviour, cognitive_decline, repetitive_behaviour, loss_of_self_care,
      functional_decline]
    sometimes: [aphasia, binge_eating, weight_gain, memory_loss, impulsivity, irritability, social_withdrawal,
      aggression, compulsions, reckless_behaviour, poor_concentration, anhedonia, mood_lability, polyphagia]
    against: [sudden_onset, fever]
  ask: [disinhibition, personality_change, memory_loss]
  workup: {first_line: [cognitive_testing, brain_mri], advanced: [pet_ct]}
  picture:
    zh: 五六十岁隐匿起病，性格和行为改变最早最突出，举止失当、冷漠自私、刻板重复、贪吃甜食，或语言逐渐贫乏，早期记忆和认路相对保留，影像见额叶和前颞叶萎缩。
    en: A person in their fifties or sixties gradually becomes tactless, impulsive, apathetic and cold, with rituals, overeating of sweets and little insight, or slowly loses language. Memory and navigation are relatively kept, and MRI shows frontal and anterior temporal atrophy.
  sources: [nhc-mental2020-0015, medquad-2-0002450-1]
wernicke_encephalopathy:
  name: {zh: 韦尼克脑病, en: Wernicke encephalopathy}
  zh: [Wernicke脑病, (科|柯)萨(科|可)夫综合征]
  en: [wernicke's encephalopathy, wernicke korsakoff, korsakoff syndrome]
  icd10: "E51.2"
  specialties: [neurology, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [30, 68], male: 1.7}
  course: [hours, days, weeks]
  findings:
    usual: [confusion, unsteady_gait]
    often: [nystagmus, ophthalmoplegia, ataxia, memory_loss, disorientation, poor_diet]
    sometimes: [diplopia, drowsiness, flat_affect, persistent_vomiting, weight_loss, limb_numbness, hyporeflexia,
      dizziness, hypothermia, anorexia, fatigue, nausea, vomiting, cognitive_decline, blurred_vision, leg_weakness,
      abnormal_behaviour, dysarthria, frequent_falls, tachycardia, macrocytosis, poor_concentration]
    rarely: [hallucinations, tremor, coma]
    against: [fever, meningeal_signs]
  risks: {heavy_alcohol_use: 20, alcohol_dependence: 15, hyperemesis_gravidarum: 15, previous_gastrectomy: 6}
  ask: [heavy_alcohol_use, ophthalmoplegia, nystagmus, unsteady_gait]
  workup: {first_line: [glucose, electrolytes, liver_function], advanced: [brain_mri]}
  picture:
    zh: 长期酗酒、剧吐或禁食者数日内出现意识模糊、淡漠、近事遗忘和虚构，眼球震颤、外展受限、复视，站立行走不稳，磁共振见双侧丘脑和导水管周围对称信号，补充维生素B1后好转。
    en: A malnourished heavy drinker, or someone with prolonged vomiting, becomes confused and apathetic over days, with nystagmus, weak eye abduction and a wide-based unsteady gait. Memory gaps are filled by confabulation, and the eye signs improve quickly with thiamine.
  sources: [medquad-2-0006423-1]
transient_global_amnesia:
  name: {zh: 短暂性全面遗忘症, en: Transient global amnesia}
  zh: [短暂性(完全性|全面性)遗忘]
  icd10: G45.4
  specialties: [neurology]
  urgency: emergency
  prior: {band: rare, peak_age: [52, 75]}
  course: [sudden, hours]
  findings:
    always: [sudden_onset, memory_loss]
    usual: [repetitive_questioning, event_amnesia, self_limiting]
    often: [disorientation, anxiety, transient_deficit]
    sometimes: [headache, dizziness, nausea, strenuous_exercise, emotion_worse, confusion, high_blood_pressure,
      life_stress, agitation, swimming]
    against: [focal_deficit, seizure, drowsiness, head_injury, fever]
  ask: [repetitive_questioning, focal_deficit, seizure]
  workup: {first_line: [neurological_examination, glucose], advanced: [brain_mri, eeg]}
  picture:
    zh: 中老年人在用力、情绪激动或接触冷水后突然记不住刚发生的事，反复询问同一问题，认得家人，言语和活动如常，数小时内自行恢复，仅留下发作期间的记忆空白。
    en: After exertion, emotion or cold water, an older adult abruptly stops forming new memories and asks the same questions over and over, while alert, fluent and aware of who they are. It clears within a day, leaving a gap for the episode.
bell_palsy:
  name: {zh: 特发性面神经麻痹, en: Bell palsy}
  zh: [面神经炎, 面神经麻痹, 贝尔(氏|)(麻痹|面瘫)]
  en: [bell's palsy, bells palsy, idiopathic facial (nerve |)palsy]
  icd10: G51.0
  specialties: [neurology]
  urgency: urgent
  prior: {band: common, peak_age: [18, 70]}
  course: [sudden, hours, days, weeks]
  findings:
    always: [facial_droop]
    usual: [peripheral_facial_palsy]
    often: [sudden_onset, drooling, mastoid_pain, tearing, caught_chill]
    sometimes: [taste_change, hyperacusis, ear_pain, face_numbness, eye_dryness, recent_respiratory_infection,
      wake_up_deficit, dysarthria, mastoid_tenderness, face_discomfort, face_tightness, progressive, overwork,
      eye_discomfort, headache]
    rarely: [face_pain, ptosis, dizziness, blurred_vision, tinnitus]
    against: [limb_weakness, central_facial_palsy, aphasia, pathological_reflex, ear_blister, tongue_deviation,
      diplopia]
  risks: {diabetes: 2, pregnant: 2.5}
  ask: [peripheral_facial_palsy, limb_weakness, ear_blister]
  workup:
    first_line: [neurological_examination, otoscopy, glucose]
    advanced: [brain_mri]
    decisive: [neurological_examination]
  picture:
    zh: 受凉吹风后晨起发现口角歪斜，漱口漏水，食物滞留颊部，一侧额纹消失、不能皱眉、眼睑闭合不全、鼻唇沟变浅、鼓腮漏气，病前耳后疼痛，可有味觉减退，四肢活动正常。
    en: Over a day or two one whole side of the face droops. The forehead stays smooth, the eye stays open and waters, and drinks dribble from the mouth. Pain behind the ear, altered taste and loud-seeming sounds may accompany it, with normal limbs.
  sources: [medquad-2-0000676-1]
guillain_barre_syndrome:
  name: {zh: 吉兰-巴雷综合征, en: Guillain-Barré syndrome}
  zh: [(格林|吉兰)(-|)巴(利|雷)(综合征|), 急性炎(症|)性脱髓鞘性多发(性|)神经(根神经|)病, GBS]
  en: [guillain barre, acute inflammatory demyelinating polyneuropathy]
  icd10: G61.0
  specialties: [neurology]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [10, 70], male: 1.5}
  course: [hours, days, weeks]
  findings:
    always: [limb_weakness]
    usual: [progressive, symmetrical, limb_numbness, csf_albuminocytologic_dissociation, slow_nerve_conduction,
      csf_raised_protein, hyporeflexia]
    often: [ascending_weakness, paraparesis, reduced_tone, glove_stocking_numbness, recent_respiratory_infection,
      recent_gut_infection, unsteady_gait, foot_numbness, recent_infection, quadriparesis]
    sometimes: [peripheral_facial_palsy, bulbar_palsy, dysphagia, dyspnoea, back_pain, muscle_pain, calf_tenderness,
      hand_numbness, diplopia, tachycardia, hoarseness, diarrhoea, leg_weakness, arm_weakness, foot_weakness,
      leg_numbness, toe_numbness, leg_pain, low_back_pain, fatigue, proximal_weakness, dysarthria, hand_weakness,
      frequent_falls]
    rarely: [urinary_retention, ataxia, ophthalmoplegia, constipation, sweating, chest_tightness]
    against: [pathological_reflex, sensory_level, hyperreflexia, hemiparesis, hypokalaemia, altered_consciousness]
  ask: [hyporeflexia, recent_infection, dyspnoea, sensory_level]
  workup:
    first_line: [neurological_examination, electrolytes, spirometry, lumbar_puncture]
    advanced: [emg]
    decisive: [emg]
  picture:
    zh: 腹泻或感冒后一至三周出现四肢对称性弛缓性无力，自下肢向上发展，数日内加重，手足麻木呈手套袜套样，腱反射消失，可有双侧面瘫、吞咽和呼吸困难，脑脊液蛋白细胞分离。
    en: One to three weeks after diarrhoea or a cold, tingling in the feet is followed by symmetrical weakness that climbs from legs to arms over days. Reflexes vanish, and the face, swallowing and breathing may weaken. Spinal fluid has high protein with few cells.
  sources: [medquad-3-0000443-1]
cidp:
  name: {zh: 慢性炎性脱髓鞘性多发性神经病, en: Chronic inflammatory demyelinating polyneuropathy}
  zh: [CIDP, 慢性(格林|吉兰)巴(利|雷)]
  en: [CIDP]
  icd10: G61.8
  specialties: [neurology]
  urgency: routine
  prior: {band: very_rare, peak_age: [35, 70], male: 1.6}
  course: [weeks, months, years]
  findings:
    always: [hyporeflexia, slow_nerve_conduction]
    usual: [limb_weakness, limb_numbness, progressive, symmetrical, csf_albuminocytologic_dissociation]
    often: [glove_stocking_numbness, proximal_weakness, unsteady_gait, proprioception_loss, quadriparesis]
    sometimes: [muscle_wasting, relapsing_deficits, fatigue, leg_weakness, arm_weakness, foot_numbness, hand_numbness,
      foot_drop, gradual_onset, romberg_sign, frequent_falls, csf_raised_protein, clumsy_hands]
    against: [pathological_reflex, sensory_level]
  ask: [hyporeflexia, proximal_weakness, glove_stocking_numbness]
  workup: {first_line: [emg, glucose, protein_electrophoresis], advanced: [lumbar_puncture], decisive: [emg]}
  picture:
    zh: 四肢对称性无力和麻木缓慢进展或反复超过两个月，近端远端均受累，上楼和持物困难，腱反射消失，深感觉减退，神经传导明显减慢伴传导阻滞，脑脊液蛋白升高，激素有效。
    en: Symmetrical weakness of both proximal and distal muscles, with numb hands and feet, progresses or relapses for more than eight weeks. Reflexes are lost, nerve conduction is markedly slowed with block, spinal fluid protein is raised, and steroids or immunoglobulin help.
  sources: [medquad-2-0001323-1]
peripheral_neuropathy:
  name: {zh: 多发性周围神经病, en: Peripheral polyneuropathy}
  zh: [周围神经(病|病变|炎), 末梢神经(炎|病), 多发性神经(病|炎)]
  en: [peripheral neuropathy, polyneuropathy]
  icd10: G62.9
  specialties: [neurology]
  urgency: routine
  prior: {band: uncommon, peak_age: [42, 80]}
  course: [weeks, months, years]
  findings:
    always: [limb_numbness]
    usual: [glove_stocking_numbness, symmetrical, foot_numbness, hyporeflexia, slow_nerve_conduction, gradual_onset]
    often: [hand_numbness, progressive, foot_burning, limb_weakness, proprioception_loss]
    sometimes: [foot_pain, sharp_pain, unsteady_gait, muscle_wasting, night_worse, romberg_sign, denervation_emg,
      leg_numbness, toe_numbness, finger_numbness, leg_pain, electric_pain, foot_coldness, fatigue, ankle_jerk_reduced,
      muscle_cramps, constant, insomnia]
    rarely: [foot_drop, dizziness]
    against: [pathological_reflex, hyperreflexia, sensory_level, hemiparesis]
  risks: {heavy_alcohol_use: 5, chemotherapy: 8, kidney_disease: 3, diabetes: 1.5}
  ask: [glove_stocking_numbness, hyporeflexia, heavy_alcohol_use, diabetes]
  workup:
    first_line: [glucose, b12_folate, renal_function, thyroid_function]
    advanced: [emg, protein_electrophoresis]
    decisive: [emg]
  picture:
    zh: 长期饮酒、化疗、服异烟肼或尿毒症者双足、双手末端对称性麻木、刺痛、烧灼感，逐渐向近端发展，呈手套袜套样感觉减退，远端肌力稍弱，踝反射消失，神经传导异常。
    en: Numbness, tingling and burning begin in the toes of both feet and creep upward over months, later reaching the fingers, often in a heavy drinker or after chemotherapy. Sensation is lost in a stocking and glove pattern and the ankle jerks disappear.
  sources: [medquad-6-0000229-1]
diabetic_neuropathy:
  name: {zh: 糖尿病周围神经病变, en: Diabetic peripheral neuropathy}
  zh: [糖尿病(性|)(周围|)神经病(变|), 糖尿病(伴|并|合并)周围神经病变]
  en: [diabetic (neuropathy|polyneuropathy)]
  parents: [diabetes]
  icd10: "E11.4"
  specialties: [endocrinology, neurology]
  urgency: routine
  prior: {band: common, peak_age: [48, 80], requires: [diabetes]}
  course: [weeks, months, years]
  findings:
    usual: [foot_numbness, symmetrical, hyperglycaemia, raised_hba1c, slow_nerve_conduction, glove_stocking_numbness,
      limb_numbness]
    often: [foot_burning, foot_pain, sharp_pain, night_worse, hand_numbness, hyporeflexia, ankle_jerk_reduced,
      proprioception_loss, gradual_onset]
    sometimes: [foot_coldness, thirst, blurred_vision, fatigue, unsteady_gait, postural_dizziness, weight_loss,
      leg_pain, leg_numbness, toe_numbness, finger_numbness, progressive, polyuria, mouth_dryness, electric_pain,
      insomnia, limb_coldness, leg_weakness]
    rarely: [constipation, poor_erection, dizziness, foot_ulcer]
    against: [hemiparesis, pathological_reflex, sudden_onset]
  ask: [glove_stocking_numbness, foot_burning, foot_ulcer]
  workup: {first_line: [neurological_examination, hba1c, b12_folate], advanced: [emg], decisive: [emg]}
  picture:
    zh: 糖尿病多年且血糖控制差，双足对称性麻木、发凉、针刺或烧灼样疼痛，夜间加重，如穿袜子、踩棉花，渐及双手，踝反射、振动觉和尼龙丝触觉减退，神经传导减慢。
    en: After years of poorly controlled diabetes both feet become numb, with burning and pins and needles that are worst at night and slowly rise in a stocking pattern. Vibration and monofilament sensation are reduced and the ankle jerks are lost.
  sources: [medquad-6-0000106-1]
myasthenia_gravis:
  name: {zh: 重症肌无力, en: Myasthenia gravis}
  en: [myasthenia]
  icd10: G70.0
  specialties: [neurology]
  urgency: urgent
  must_not_miss: true
  prior: {band: uncommon, peak_age: [15, 75], male: 0.8}
  course: [days, weeks, months, years]
  findings:
    usual: [ptosis, fatigable_weakness, neostigmine_response, achr_antibody_positive, decremental_response, rest_better]
    often: [diplopia, limb_weakness, exertion_worse, evening_worse, ophthalmoplegia, fatigue, bulbar_palsy]
    sometimes: [dysphagia, dysarthria, proximal_weakness, dyspnoea, anterior_mediastinal_mass, chewing_worse,
      hoarseness, muscle_weakness, blurred_vision, quadriparesis, episodic, progressive, arm_weakness, leg_weakness,
      face_weakness, overwork, recent_respiratory_infection, painless]
    rarely: [chest_tightness, weight_loss, drooling]
    against: [numbness, pathological_reflex, anisocoria, hyporeflexia, mydriasis]
  risks: {thymoma: 25, thyroid_disease: 2, autoimmune_disease: 2}
  ask: [fatigable_weakness, ptosis, diplopia, dyspnoea]
  workup:
    first_line: [neostigmine_challenge, neural_antibodies, emg]
    advanced: [chest_ct, thyroid_function, spirometry]
    decisive: [neural_antibodies]
  picture:
    zh: 眼睑下垂、复视，或咀嚼吞咽费力、说话带鼻音、四肢无力，晨轻暮重，活动后加重、休息后减轻，瞳孔和感觉正常，疲劳试验及新斯的明试验阳性，低频重复电刺激递减，可伴胸腺瘤。
    en: Drooping lids and double vision come and go, worst in the evening and better after rest. Chewing, speech and the proximal limbs tire with use, while pupils, reflexes and sensation are normal. Ice lifts the lid, and acetylcholine receptor antibody is positive.
  sources: [medquad-3-0000697-1]
muscular_dystrophy:
  name: {zh: 进行性肌营养不良, en: Muscular dystrophy}
  zh: [肌营养不良(症|), 杜氏肌营养不良, DMD]
  en: [(duchenne|becker) muscular dystrophy, duchenne]
  icd10: G71.0
  specialties: [neurology, paediatrics]
  urgency: routine
  prior: {band: rare, peak_age: [3, 20], male: 6}
  course: [months, years]
  findings:
    always: [raised_ck]
    usual: [proximal_weakness, progressive, gowers_sign, calf_pseudohypertrophy, myopathic_emg, very_high_ck]
    often: [frequent_falls, leg_weakness, muscle_wasting, unsteady_gait, hyporeflexia, since_childhood,
      raised_transaminases, symmetrical]
    sometimes: [developmental_delay, spinal_curvature, fatigue, gradual_onset, calf_pain, reduced_tone, arm_weakness,
      intellectual_disability, reduced_exercise_tolerance]
    against: [numbness, fasciculation, rash]
  family: {muscular_dystrophy: 30}
  ask: [gowers_sign, calf_pseudohypertrophy, proximal_weakness]
  workup:
    first_line: [creatine_kinase, emg]
    advanced: [genetic_testing, echocardiography]
    decisive: [genetic_testing]
  picture:
    zh: 男孩三五岁起走路慢、易跌倒，上楼和蹲起困难并逐年加重，行走呈鸭步，起立需双手撑膝，腓肠肌假性肥大，肌酸激酶显著升高，肌电图肌源性损害，母系男性亲属有类似病。
    en: A young boy who walked late falls often, waddles and struggles with stairs, pushing on his thighs to rise from the floor. The calves are bulky and firm, creatine kinase is enormously raised, and a maternal uncle may have been affected.
  sources: [medquad-2-0004219-1]
cerebral_palsy:
  name: {zh: 脑性瘫痪, en: Cerebral palsy}
  zh: [脑瘫]
  icd10: G80.9
  specialties: [paediatrics, neurology]
  urgency: routine
  prior: {band: rare, peak_age: [0.5, 6]}
  course: [months, years]
  findings:
    usual: [developmental_delay, increased_tone, since_childhood, hyperreflexia]
    often: [limb_weakness, unsteady_gait, pathological_reflex]
    sometimes: [seizure, chorea, dystonic_posturing, drooling, speech_disturbance, eye_misalignment, hemiparesis,
      poor_feeding, cognitive_decline, clonus, intellectual_disability, reduced_tone, failure_to_thrive, stiffness,
      paraparesis, limp]
    against: [progressive, raised_ck]
  risks: {born_preterm: 8, birth_asphyxia: 10}
  ask: [developmental_delay, born_preterm, birth_asphyxia]
  workup: {first_line: [neurological_examination, growth_assessment], advanced: [brain_mri]}
  picture:
    zh: 有早产或出生窒息史的婴幼儿抬头、独坐、行走均落后，肢体发硬、姿势异常，扶站时足尖着地、双腿交叉呈剪刀步，腱反射亢进，原始反射持续存在，病情稳定，可伴癫痫和智力落后。
    en: A child born early or after a difficult birth is late to sit and walk, with stiff limbs, scissoring legs, toe walking or an early hand preference. Reflexes are brisk, and the disability stays static as the child grows.
  sources: [medquad-4-0000162-1]
narcolepsy:
  name: {zh: 发作性睡病, en: Narcolepsy}
  icd10: G47.4
  specialties: [neurology, psychiatry]
  urgency: routine
  prior: {band: rare, peak_age: [8, 30]}
  course: [months, years]
  findings:
    always: [daytime_sleepiness]
    usual: [episodic]
    often: [sleep_paralysis, insomnia, drowsiness, cataplexy]
    sometimes: [drop_attack, weight_gain, poor_concentration, nightmares, functional_decline, fatigue, hallucinations,
      memory_loss, irritability, limb_weakness, fall, sudden_onset, lasts_minutes, self_limiting, low_mood]
    against: [witnessed_apnoea]
  ask: [cataplexy, sleep_paralysis, snoring]
  workup: {first_line: [symptom_diary], advanced: [sleep_latency_test], decisive: [sleep_latency_test]}
  picture:
    zh: 青少年白天反复出现难以抗拒的睡意，上课、吃饭甚至走路时也会入睡，小睡后清醒，大笑时突然膝软猝倒而意识清楚，入睡时有幻觉和睡瘫，夜间多梦易醒。
    en: A teenager has irresistible sleep attacks every day, even while eating or talking, and wakes refreshed from short naps. Laughter makes the knees buckle while awareness is kept, and vivid hallucinations or paralysis occur on falling asleep or waking.
  sources: [medquad-8-0000092-4]
hypokalaemic_periodic_paralysis:
  name: {zh: 低钾型周期性瘫痪, en: Hypokalaemic periodic paralysis}
  zh: [(低钾性|低钾型|甲亢性|)周期性(麻痹|瘫痪)]
  en: [(thyrotoxic |)periodic paralysis]
  icd10: G72.3
  specialties: [neurology, endocrinology, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: uncommon, peak_age: [16, 42], male: 6}
  course: [sudden, hours, days]
  findings:
    always: [limb_weakness, hypokalaemia]
    usual: [quadriparesis, hyporeflexia, symmetrical]
    often: [periodic_weakness, paraparesis, reduced_tone, proximal_weakness, episodic, wake_up_deficit,
      severe_hypokalaemia, sudden_onset, fatigue]
    sometimes: [carbohydrate_trigger, heavy_meal, strenuous_exercise, alcohol_binge, palpitations, muscle_pain,
      raised_thyroid_hormone, low_tsh, weight_loss, sweating, st_t_changes, morning_worse, u_waves, leg_pain,
      limb_numbness, self_limiting, hand_tremor, tachycardia, thyroid_enlargement, overwork, raised_ck]
    rarely: [dyspnoea, nausea, chest_tightness]
    against: [sensory_level, pathological_reflex, sphincter_disturbance, altered_consciousness, facial_droop]
  risks: {hyperthyroidism: 12, graves_disease: 12}
  ask: [periodic_weakness, carbohydrate_trigger, palpitations, numbness]
  workup:
    first_line: [electrolytes, ecg, thyroid_function]
    advanced: [urine_electrolytes, blood_gas]
    decisive: [electrolytes]
  picture:
    zh: 青年男性饱餐、饮酒或剧烈运动后于夜间或晨醒时四肢对称性软瘫，下肢和近端为重，腱反射减弱，神志、感觉和大小便正常，血钾低，心电图见U波，补钾后很快恢复，既往有类似发作或甲亢。
    en: A young man wakes with floppy, symmetrical weakness of the legs and arms after a large carbohydrate meal, alcohol or hard exercise. Reflexes are reduced while sensation and alertness are normal. Potassium is low, replacement restores strength, and he may be thyrotoxic.
  sources: [medquad-6-0000126-1]
temporal_lobe_epilepsy:
  name: {zh: 颞叶癫痫, en: Temporal lobe epilepsy}
  zh: [复杂部分性发作, 精神运动性发作]
  en: [complex partial seizures, focal impaired awareness seizures]
  parents: [epilepsy]
  icd10: G40.2
  specialties: [neurology]
  urgency: routine
  prior: {band: rare, peak_age: [10, 50]}
  course: [sudden, weeks, months, years]
  findings:
    usual: [episodic, automatisms, staring_spells, event_amnesia, self_limiting]
    often: [postictal_state, lasts_minutes, epileptiform_eeg, altered_consciousness, temporal_lobe_signal, seizure]
    sometimes: [generalised_seizure, memory_loss, anxiety, depersonalisation, nausea, epigastrium_discomfort,
      abnormal_behaviour, confusion, hippocampal_atrophy, headache, sudden_onset]
    against: [fever, nonepileptic_features]
  risks: {febrile_seizure: 6}
  ask: [automatisms, postictal_state, event_amnesia]
  workup: {first_line: [eeg, glucose], advanced: [brain_mri], decisive: [eeg]}
  picture:
    zh: 反复先感胃气上升、恐惧、似曾相识或闻到怪味，随即愣神、动作停止，咂嘴、咀嚼、双手摸索一两分钟，之后朦胧且记不起经过，脑电图见颞区尖波，磁共振见海马硬化。
    en: Repeated spells begin with a rising feeling in the stomach, déjà vu, fear or an odd smell. The person then stares, smacks the lips and fumbles for a minute or two, and is muddled afterwards with a gap in memory.
oculomotor_nerve_palsy:
  name: {zh: 缺血性动眼神经麻痹, en: Ischaemic oculomotor palsy}
  zh: [糖尿病性动眼神经麻痹]
  en: [(diabetic|microvascular) third nerve palsy]
  icd10: H49.0
  specialties: [neurology, ophthalmology]
  urgency: emergency
  prior: {band: rare, peak_age: [50, 80]}
  course: [hours, days, weeks]
  findings:
    usual: [ptosis, diplopia, ophthalmoplegia]
    often: [third_nerve_palsy, sudden_onset, eye_pain, eye_misalignment, hyperglycaemia]
    sometimes: [headache, dizziness, blurred_vision, forehead_pain, raised_hba1c, nausea]
    against: [mydriasis, anisocoria, fatigable_weakness, hemiparesis, thunderclap_headache, aneurysm_imaging]
  risks: {diabetes: 8, hypertension: 2.5}
  ask: [anisocoria, thunderclap_headache, fatigable_weakness]
  workup: {first_line: [neurological_examination, hba1c, head_neck_cta], advanced: [brain_mri, esr]}
  picture:
    zh: 有糖尿病或高血压的中老年人一侧眼眶胀痛后上睑下垂、视物成双，眼球偏向外下方，内收及上下转受限，瞳孔大小和对光反射正常，两三个月内逐渐恢复。
    en: An older person with diabetes or hypertension has an ache around one eye, then a drooping lid and double vision. The eye sits down and out while the pupil is spared, and it recovers over three months.
creutzfeldt_jakob_disease:
  name: {zh: 克雅病, en: Creutzfeldt-Jakob disease}
  zh: [克-雅(氏|)病, 朊蛋白病]
  en: [CJD, prion disease]
  icd10: A81.0
  specialties: [neurology]
  urgency: urgent
  prior: {band: very_rare, peak_age: [55, 78], ages: [18, 120]}
  course: [weeks, months]
  findings:
    always: [cognitive_decline]
    usual: [progressive, myoclonus, cortical_ribboning, memory_loss]
    often: [rapid_dementia, ataxia, unsteady_gait, abnormal_behaviour, slow_eeg]
    sometimes: [visual_loss, hallucinations, rigidity, personality_change, insomnia, dizziness, confusion, dysarthria,
      pathological_reflex, catatonic_signs, hypervigilance]
    against: [fever, csf_pleocytosis]
  ask: [rapid_dementia, myoclonus, ataxia]
  workup: {first_line: [brain_mri, eeg], advanced: [lumbar_puncture, neural_antibodies], decisive: [lumbar_puncture]}
  picture:
    zh: 中老年人数周至数月内智能迅速衰退，行为异常、行走不稳、视觉障碍，受惊时肢体阵挛，终至无动性缄默，弥散像见皮层花边征，脑电图见周期性三相波。
    en: An older adult slides into dementia within weeks to months, with unsteadiness, visual disturbance and jerks provoked by noise, ending mute and immobile. MRI shows ribbons of cortical restricted diffusion, and the EEG has periodic sharp waves.
  sources: [medquad-2-0001663-1]
hereditary_ataxia:
  name: {zh: 遗传性共济失调, en: Hereditary ataxia}
  zh: [脊髓小脑(性|)共济失调, 弗里德赖希共济失调]
  en: [(spinocerebellar|friedreich|friedreich's) ataxia]
  icd10: G11.9
  specialties: [neurology]
  urgency: routine
  prior: {band: very_rare, peak_age: [10, 50]}
  course: [months, years]
  findings:
    always: [unsteady_gait]
    usual: [ataxia, progressive, dysarthria, gradual_onset]
    often: [nystagmus, pontocerebellar_atrophy, frequent_falls, clumsy_hands]
    sometimes: [bulbar_palsy, hyperreflexia, hyporeflexia, pathological_reflex, proprioception_loss, high_arched_feet,
      spinal_curvature, romberg_sign, diplopia, dizziness]
    against: [sudden_onset, fever]
  family: {hereditary_ataxia: 40, unsteady_gait: 15}
  ask: [ataxia, dysarthria, high_arched_feet]
  workup:
    first_line: [neurological_examination, brain_mri]
    advanced: [genetic_testing, b12_folate, echocardiography]
    decisive: [genetic_testing]
  picture:
    zh: 青壮年隐匿起病，走路摇晃如醉酒并逐年加重，言语含糊、手笨拙、饮水呛咳，眼球震颤、指鼻不准，家族中有类似患者，磁共振见小脑和脑干萎缩。
    en: From adolescence or mid-life, walking grows steadily more staggering, with slurred speech, clumsy hands and nystagmus. Relatives are often affected. The early-onset form adds high-arched feet, scoliosis, lost reflexes and a thickened heart.
charcot_marie_tooth_disease:
  name: {zh: 腓骨肌萎缩症, en: Charcot-Marie-Tooth disease}
  zh: [遗传性运动感觉神经病]
  en: [charcot marie tooth, hereditary motor and sensory neuropathy]
  icd10: G60.0
  specialties: [neurology]
  urgency: routine
  prior: {band: very_rare, peak_age: [8, 35]}
  course: [years]
  findings:
    usual: [high_arched_feet, leg_weakness, leg_wasting, hyporeflexia, slow_nerve_conduction, progressive]
    often: [foot_drop, symmetrical, frequent_falls, foot_numbness, gradual_onset, unsteady_gait]
    sometimes: [hand_wasting, hand_weakness, since_childhood, glove_stocking_numbness, spinal_curvature, foot_deformity,
      ankle_inversion]
    against: [pathological_reflex, sudden_onset]
  family: {charcot_marie_tooth_disease: 40, high_arched_feet: 15}
  ask: [high_arched_feet, foot_drop, hyporeflexia]
  workup: {first_line: [neurological_examination, emg], advanced: [genetic_testing], decisive: [genetic_testing]}
  picture:
    zh: 青少年起双足和小腿对称性无力、萎缩，易绊倒，走路抬高腿，高弓足，小腿细如鹤腿，多年后累及双手，踝反射消失，远端感觉轻度减退，有家族史。
    en: Since the teens both feet and lower legs have slowly weakened and wasted, with tripping, a high-stepping gait, high arches and curled toes. The ankle jerks are lost, the hands follow years later, and a parent has similar feet.
  sources: [medquad-2-0001088-1]
myotonic_dystrophy:
  name: {zh: 强直性肌营养不良, en: Myotonic dystrophy}
  zh: [萎缩性肌强直]
  icd10: G71.1
  specialties: [neurology]
  urgency: routine
  prior: {band: very_rare, peak_age: [18, 45]}
  course: [months, years]
  findings:
    usual: [myotonia, limb_weakness, muscle_wasting, progressive]
    often: [hand_weakness, ptosis, face_weakness, lens_opacity, hair_loss, myopathic_emg, fatigue]
    sometimes: [daytime_sleepiness, foot_drop, dysphagia, dysarthria, prolonged_pr, raised_ck, infertility, stiffness]
    against: [numbness]
  family: {myotonic_dystrophy: 40}
  ask: [myotonia, lens_opacity, syncope]
  workup: {first_line: [neurological_examination, emg, ecg], advanced: [genetic_testing], decisive: [genetic_testing]}
  picture:
    zh: 青壮年用力握拳后须等片刻才能松开，四肢远端及面颈肌逐渐无力萎缩，面容瘦长，眼睑下垂，叩击肌肉出现肌球，伴早秃、白内障和心脏传导阻滞，有家族史。
    en: A young adult is slow to let go after a handshake and has slowly weakening hands, ankles and face, with a long thin face, drooping lids, frontal balding, early cataracts and heart block. Relatives are affected.
  sources: [medquad-2-0004290-1]
lambert_eaton_syndrome:
  name: {zh: 兰伯特-伊顿综合征, en: Lambert-Eaton syndrome}
  zh: [肌无力综合征]
  en: [lambert eaton, LEMS]
  icd10: G70.8
  specialties: [neurology, oncology]
  urgency: urgent
  prior: {band: very_rare, peak_age: [48, 75], male: 1.6}
  course: [weeks, months]
  findings:
    usual: [proximal_weakness, leg_weakness, hyporeflexia, strength_facilitation]
    often: [mouth_dryness, fatigue, progressive, constipation]
    sometimes: [poor_erection, ptosis, diplopia, weight_loss, cough, lung_mass, postural_dizziness, arm_weakness,
      muscle_pain]
    against: [pathological_reflex, sensory_level, very_high_ck]
  risks: {lung_cancer: 25, smoking: 3}
  ask: [strength_facilitation, mouth_dryness, weight_loss]
  workup: {first_line: [emg, chest_ct], advanced: [neural_antibodies], decisive: [emg]}
  picture:
    zh: 吸烟的中老年人双下肢近端无力，起立和上楼费力，短暂用力后肌力反而增强，腱反射减弱，伴口干、便秘、阳痿，高频重复电刺激波幅递增，常查出小细胞肺癌。
    en: An older smoker struggles to rise from a chair and climb stairs, with a dry mouth, constipation and impotence. Strength and the weak reflexes briefly improve after effort, and a small cell lung cancer is often found.
  sources: [medquad-2-0003459-1]
drug_induced_parkinsonism:
  name: {zh: 药源性帕金森综合征, en: Drug-induced parkinsonism}
  zh: [药物性帕金森综合征]
  icd10: G21.1
  specialties: [neurology, psychiatry]
  urgency: routine
  prior: {band: rare, peak_age: [35, 85], requires: [antipsychotic_use, schizophrenia, new_medication]}
  course: [days, weeks, months]
  findings:
    usual: [bradykinesia, rigidity, antipsychotic_use]
    often: [tremor, masked_face, shuffling_gait, symmetrical, rest_tremor, new_medication]
    sometimes: [drooling, hand_tremor, motor_restlessness, stiffness, unsteady_gait, frequent_falls, fatigue,
      orofacial_dyskinesia]
    against: [fever, loss_of_smell, altered_consciousness]
  ask: [antipsychotic_use, new_medication, fever]
  workup: {first_line: [neurological_examination], advanced: [brain_mri]}
  picture:
    zh: 服用抗精神病药、甲氧氯普胺或氟桂利嗪数周至数月后，双侧对称地出现动作迟缓、肢体僵硬、表情呆板、手抖、流涎和小步态，减药或停药后逐渐好转。
    en: Weeks after starting an antipsychotic or a dopamine-blocking antiemetic, the person becomes slow and stiff on both sides, with a blank face, tremor, drooling and a shuffling walk. It fades slowly once the drug is withdrawn.
tardive_dyskinesia:
  name: {zh: 迟发性运动障碍, en: Tardive dyskinesia}
  icd10: G24.9
  specialties: [neurology, psychiatry]
  urgency: routine
  prior: {band: rare, peak_age: [40, 80], requires: [antipsychotic_use, schizophrenia, bipolar_disorder]}
  course: [weeks, months, years]
  findings:
    usual: [orofacial_dyskinesia, antipsychotic_use]
    often: [automatisms, gradual_onset, tics]
    sometimes: [dystonic_posturing, motor_restlessness, dysarthria, dysphagia, emotion_worse, facial_twitching,
      drooling]
    against: [fever, altered_consciousness]
  risks: {schizophrenia: 5}
  ask: [antipsychotic_use, orofacial_dyskinesia, cognitive_decline]
  workup: {first_line: [neurological_examination], advanced: [ceruloplasmin], decisive: [neurological_examination]}
  picture:
    zh: 长期服用抗精神病药者逐渐出现口、舌、颊部不自主的咀嚼、吸吮、伸舌和鼓腮动作，可伴手指及躯干舞蹈样扭动，紧张时加重，入睡后消失。
    en: After months or years on an antipsychotic, the person makes constant involuntary chewing, lip-smacking, grimacing and tongue-poking movements, sometimes with writhing of the fingers or trunk. They are fully aware, and the movements stop in sleep.
cervical_dystonia:
  name: {zh: 颈部肌张力障碍, en: Cervical dystonia}
  icd10: G24.3
  specialties: [neurology]
  urgency: routine
  prior: {band: rare, peak_age: [30, 60], male: 0.6}
  course: [months, years]
  findings:
    always: [dystonic_posturing]
    often: [neck_pain, sensory_trick, emotion_worse, head_tremor, gradual_onset, neck_restriction]
    sometimes: [progressive, shoulder_pain, muscle_cramps, headache, anxiety, rest_better]
    against: [fever, sudden_onset, hemiparesis]
  ask: [sensory_trick, antipsychotic_use, head_tremor]
  workup:
    first_line: [neurological_examination]
    advanced: [brain_mri, ceruloplasmin]
    decisive: [neurological_examination]
  picture:
    zh: 中年人数月来头颈不由自主地扭向一侧，可伴头部抖动和颈肩酸痛，紧张、行走时加重，用手轻扶下巴可暂时摆正，入睡后消失，胸锁乳突肌肥大。
    en: Over months a middle-aged adult's head begins to pull and twist to one side, with neck ache and a jerky tremor. Stress and walking worsen it, a light touch on the chin straightens it, and it stops in sleep.
blepharospasm:
  name: {zh: 眼睑痉挛, en: Benign essential blepharospasm}
  zh: [梅杰综合征, Meige综合征]
  en: [meige syndrome]
  icd10: G24.5
  specialties: [neurology, ophthalmology]
  urgency: routine
  prior: {band: rare, peak_age: [50, 75], male: 0.45}
  course: [months, years]
  findings:
    usual: [forced_eye_closure]
    often: [facial_twitching, tics, photophobia, eye_dryness, emotion_worse, progressive]
    sometimes: [ptosis, gritty_eye, orofacial_dyskinesia, anxiety, episodic, eye_strain]
    against: [diplopia, loss_of_consciousness]
  ask: [forced_eye_closure, diplopia, eye_dryness]
  workup: {first_line: [neurological_examination, slit_lamp], decisive: [neurological_examination]}
  picture:
    zh: 中老年女性先有双眼干涩、畏光、眨眼增多，渐至双眼阵发性不自主紧闭而难以睁开，强光、紧张时加重，说话唱歌时减轻，可伴口下颌不自主动作。
    en: An older woman first blinks too often and finds light irritating, then has spasms that squeeze both eyes shut, so that reading and driving become hard. Brightness and stress worsen it, and the jaw may be involved.
  sources: [medquad-3-0000116-1]
progressive_supranuclear_palsy:
  name: {zh: 进行性核上性麻痹, en: Progressive supranuclear palsy}
  icd10: G23.1
  specialties: [neurology]
  urgency: routine
  prior: {band: very_rare, peak_age: [60, 80], ages: [40, 120]}
  course: [months, years]
  findings:
    usual: [frequent_falls, vertical_gaze_palsy, unsteady_gait, bradykinesia, progressive]
    often: [rigidity, dysarthria, dysphagia, cognitive_decline, masked_face]
    sometimes: [bulbar_palsy, blurred_vision, diplopia, flat_affect, personality_change, mood_lability, symmetrical,
      shuffling_gait]
    against: [rest_tremor, sudden_onset]
  ask: [vertical_gaze_palsy, frequent_falls, rest_tremor]
  workup: {first_line: [neurological_examination, brain_mri], advanced: [cognitive_testing]}
  picture:
    zh: 六十岁后起病，早期即反复向后跌倒，颈部和躯干僵直后仰，双眼向下看困难，言语含糊、饮水呛咳，反应迟钝，左旋多巴效果差，磁共振见中脑萎缩。
    en: A person in their sixties falls backwards repeatedly from early on, with a stiff upright neck, a staring face and trouble looking down at food or stairs. Speech and swallowing worsen, and levodopa helps little.
  sources: [medquad-3-0000832-1]
mild_cognitive_impairment:
  name: {zh: 轻度认知障碍, en: Mild cognitive impairment}
  zh: [轻度认知功能(障碍|损害)]
  en: [MCI]
  icd10: F06.7
  specialties: [neurology, psychiatry]
  urgency: routine
  prior: {band: uncommon, peak_age: [60, 85], ages: [40, 120]}
  course: [months, years]
  findings:
    always: [memory_loss]
    often: [gradual_onset, mild_severity, poor_concentration, cognitive_decline]
    sometimes: [insomnia, anxiety, low_mood, repetitive_questioning, brain_wasting, small_vessel_changes, dizziness,
      progressive]
    against: [loss_of_self_care, getting_lost, disorientation, hallucinations, sudden_onset]
  risks: {hypertension: 1.3, diabetes: 1.3}
  ask: [loss_of_self_care, getting_lost, low_mood]
  workup:
    first_line: [cognitive_testing, thyroid_function, b12_folate]
    advanced: [brain_mri]
    decisive: [cognitive_testing]
  picture:
    zh: 老年人自己和家人都觉得近一两年记性比同龄人差，常忘记约定、人名和东西放处，需靠记事提醒，仍能独立购物、理财、做饭和外出，认知量表轻度下降。
    en: An older person and their family notice more forgotten names, appointments and mislaid things than in others of that age. They still shop, cook, drive and manage money independently, and cognitive testing is only slightly below normal.
  sources: [medquad-4-0000611-1]
acute_disseminated_encephalomyelitis:
  name: {zh: 急性播散性脑脊髓炎, en: Acute disseminated encephalomyelitis}
  zh: [ADEM]
  en: [ADEM]
  icd10: G04.0
  specialties: [neurology, paediatrics]
  urgency: emergency
  must_not_miss: true
  prior: {band: very_rare, peak_age: [3, 25]}
  course: [days, weeks]
  findings:
    usual: [altered_consciousness, demyelinating_plaques, recent_infection, limb_weakness]
    often: [fever, headache, vomiting, drowsiness, ataxia, pathological_reflex, csf_pleocytosis]
    sometimes: [seizure, visual_loss, cord_signal, urinary_retention, confusion, irritability, nausea, neck_rigidity,
      dysarthria, unsteady_gait, fatigue, recent_respiratory_infection]
  ask: [recent_infection, altered_consciousness, visual_loss]
  workup: {first_line: [brain_mri, lumbar_puncture], advanced: [spine_mri, neural_antibodies], decisive: [brain_mri]}
  picture:
    zh: 儿童或青年在感染、出疹或接种后一至三周再度发热头痛，嗜睡、行为异常，同时出现肢体瘫痪、共济失调、视力下降或尿潴留，磁共振见脑白质多发大片病灶。
    en: One to three weeks after an infection, a child becomes drowsy and irritable with headache and fever, and develops several deficits together, such as weakness, ataxia and visual loss. MRI shows large fluffy white matter lesions.
  sources: [medquad-6-0000005-1]
neurofibromatosis:
  name: {zh: 神经纤维瘤病, en: Neurofibromatosis}
  en: [von recklinghausen disease]
  icd10: Q85.0
  specialties: [neurology, dermatology]
  urgency: routine
  prior: {band: rare, peak_age: [3, 40]}
  course: [months, years]
  findings:
    always: [cafe_au_lait]
    often: [skin_mass, since_childhood, painless, progressive, soft_mobile_lump]
    sometimes: [spinal_curvature, functional_decline, headache, visual_loss, short_stature, large_head,
      high_blood_pressure, skin_hyperpigmentation]
    rarely: [seizure, limb_numbness]
  family: {neurofibromatosis: 40, cafe_au_lait: 20}
  ask: [cafe_au_lait, skin_mass, visual_loss]
  workup: {first_line: [neurological_examination, slit_lamp], advanced: [brain_mri, genetic_testing]}
  picture:
    zh: 自幼躯干有六块以上牛奶咖啡斑，腋窝雀斑，青春期后全身陆续长出许多柔软无痛的皮肤及皮下结节，可伴脊柱侧弯、虹膜小结节和学习困难，父母一方有同样表现。
    en: Many light-brown skin patches and armpit freckles have been present since childhood, and soft painless skin nodules multiply after puberty. Scoliosis, iris nodules and learning difficulty may accompany them, and a parent often has the same marks.
  sources: [medquad-2-0004373-1]
