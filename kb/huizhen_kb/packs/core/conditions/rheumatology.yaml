rheumatoid_arthritis:
  name: {zh: 类风湿关节炎, en: Rheumatoid arthritis}
  zh: [类风湿(性关节炎|), 类风关]
  en: [RA, rheumatoid disease]
  parents: [autoimmune_disease]
  icd10: M06.9
  specialties: [rheumatology]
  urgency: routine
  prior: {band: common, peak_age: [35, 70], male: 0.33, ages: [16, 120]}
  course: [weeks, months, years]
  findings:
    always: [joint_pain]
    usual: [joint_swelling, hand_joint_pain, hand_joint_swelling, morning_stiffness, symmetrical, rf_positive,
      anti_ccp_positive, raised_esr, raised_crp, joint_tenderness, wrist_pain]
    often: [prolonged_morning_stiffness, polyarthritis, proximal_hand_joint_arthritis, wrist_swelling, knee_pain,
      joint_restriction, joint_erosions, synovial_thickening, fatigue, joint_space_narrowing, anaemia, episodic,
      polyarthralgia, low_bone_density, weak_grip]
    sometimes: [rheumatoid_deformity, hand_joint_deformity, rheumatoid_nodules, knee_swelling, ankle_pain,
      ankle_swelling, elbow_pain, shoulder_pain, foot_pain, low_grade_fever, weight_loss, thrombocytosis, ana_positive,
      exertion_better, analgesic_better, joint_warmth, interstitial_pattern, cold_exposure_worse, progressive,
      mouth_dryness, raised_igg, hand_pain, hand_swelling, finger_pain, finger_swelling, hand_joint_stiffness,
      gradual_onset, malaise, anorexia, morning_worse, wrist_restriction, muscle_pain, eye_dryness]
    rarely: [hand_numbness, neck_pain, dry_cough]
    against: [distal_finger_joint_pain, dsdna_positive, tophi]
  risks: {smoking: 1.5}
  family: {rheumatoid_arthritis: 3}
  ask: [prolonged_morning_stiffness, hand_joint_swelling, symmetrical, rash]
  workup: {first_line: [rf_ccp, esr, crp, cbc, limb_xray], advanced: [soft_tissue_ultrasound, ana], decisive: [rf_ccp]}
  picture:
    zh: 中年女性双手掌指、近端指间及腕关节对称性肿痛数月，晨僵超过一小时，渐及膝踝，晚期尺偏、天鹅颈畸形，类风湿因子和抗CCP抗体阳性，血沉快，X线见骨侵蚀。
    en: A middle-aged woman has months of symmetrical pain and soft swelling of the knuckles, wrists and forefeet with over an hour of morning stiffness and fatigue. Rheumatoid factor and anti-CCP are positive, and films show marginal erosions.
  sources: [medquad-7-0000061-3]
systemic_lupus_erythematosus:
  name: {zh: 系统性红斑狼疮, en: Systemic lupus erythematosus}
  zh: [红斑狼疮, 狼疮, SLE]
  en: [lupus, SLE]
  parents: [autoimmune_disease]
  icd10: M32.9
  specialties: [rheumatology]
  urgency: urgent
  prior: {band: uncommon, peak_age: [15, 48], male: 0.11}
  course: [weeks, months, years]
  findings:
    always: [ana_positive]
    usual: [joint_pain, rash, fatigue, dsdna_positive, low_complement, raised_esr]
    often: [malar_rash, fever, photosensitivity, hair_loss, proteinuria, anaemia, leukopenia, face_rash, joint_swelling,
      polyarthralgia, anti_ssa_positive, raised_igg, hand_joint_pain]
    sometimes: [mouth_ulcer, anti_sm_positive, thrombocytopenia, raynaud_phenomenon, discoid_rash, leg_oedema,
      face_oedema, foamy_urine, microscopic_haematuria, pleural_effusion, pericardial_effusion, pleuritic_pain,
      lymph_node_enlargement, weight_loss, muscle_pain, anti_rnp_positive, antiphospholipid_positive, coombs_positive,
      hypoalbuminaemia, morning_stiffness, lymphopenia, anorexia, headache, dyspnoea, pancytopenia, urinary_casts,
      wrist_pain, knee_pain, antibiotic_failure, hand_pain, erythematous_patches, malaise, low_grade_fever, episodic,
      chest_pain, exposed_site_rash, diffuse_shedding]
    rarely: [seizure, livedo, spleen_enlargement, petechiae, raised_creatinine, nausea, abdomen_pain, cough,
      palpitations]
    against: [joint_erosions]
  family: {systemic_lupus_erythematosus: 5}
  ask: [malar_rash, photosensitivity, mouth_ulcer, hair_loss, foamy_urine]
  workup:
    first_line: [cbc, urinalysis, ana, complement, esr, renal_function]
    advanced: [urine_protein, antiphospholipid_antibodies, echocardiography]
    decisive: [ana]
  picture:
    zh: 育龄女性反复发热、乏力、多关节痛，面部蝶形红斑，光过敏、脱发、口腔溃疡，可有浮肿蛋白尿、浆膜腔积液和血细胞减少，抗核抗体、抗dsDNA阳性，补体降低。
    en: A young woman has fatigue, fever, painful small joints, a butterfly rash after sunlight, hair loss and mouth ulcers. There may be pleurisy, proteinuria and low blood counts, with antinuclear and anti-dsDNA antibodies and low complement.
sjogren_syndrome:
  name: {zh: 干燥综合征, en: Sjögren syndrome}
  zh: [舍格伦综合征, 干燥综合症]
  en: [sjogren, sjogren's, sjögren's, sicca syndrome]
  parents: [autoimmune_disease]
  icd10: M35.0
  specialties: [rheumatology]
  urgency: routine
  prior: {band: uncommon, peak_age: [40, 68], male: 0.1}
  course: [weeks, months, years]
  findings:
    always: [mouth_dryness]
    usual: [eye_dryness, anti_ssa_positive, ana_positive, poor_tear_film, salivary_lymphocytic_foci]
    often: [needs_water_to_swallow, gritty_eye, fatigue, joint_pain, anti_ssb_positive, raised_igg, rf_positive,
      raised_esr, tooth_cavity]
    sometimes: [parotid_swelling, glossitis, skin_dryness, vagina_dryness, raynaud_phenomenon, leukopenia,
      palpable_purpura, dry_cough, interstitial_pattern, hypokalaemia, thirst, thrombocytopenia, anaemia, dysphagia,
      raised_globulin, low_grade_fever, episodic, progressive, polyarthralgia, muscle_pain, eye_burning, blurred_vision,
      mouth_ulcer, solid_food_dysphagia]
    rarely: [hoarseness, limb_numbness, weight_loss]
    against: [hyperglycaemia]
  risks: {rheumatoid_arthritis: 4, systemic_lupus_erythematosus: 4}
  ask: [eye_dryness, needs_water_to_swallow, parotid_swelling, joint_pain]
  workup:
    first_line: [ana, tear_film_tests, immunoglobulins, cbc, electrolytes]
    advanced: [biopsy, chest_ct]
    decisive: [ana, biopsy]
  picture:
    zh: 中年女性口干多年，进干食需用水送，眼干有磨砂感、泪少，牙齿片状脱落，腮腺反复肿大，可伴关节痛、紫癜或低钾，抗SSA、SSB抗体阳性，唇腺灶性淋巴细胞浸润。
    en: A middle-aged woman has persistently dry, gritty eyes and a dry mouth, needing water to swallow biscuits, with dental decay, parotid swelling, fatigue and aching joints. The Schirmer test is low and anti-Ro antibodies are present.
  sources: [medquad-2-0005651-1]
systemic_sclerosis:
  name: {zh: 系统性硬化症, en: Systemic sclerosis}
  zh: [硬皮病, 系统性硬化, CREST综合征]
  en: [scleroderma, CREST syndrome]
  parents: [autoimmune_disease]
  icd10: M34.9
  specialties: [rheumatology, dermatology]
  urgency: routine
  prior: {band: rare, peak_age: [30, 62], male: 0.22}
  course: [months, years]
  findings:
    always: [raynaud_phenomenon, skin_hardening]
    usual: [sclerodactyly, ana_positive]
    often: [puffy_fingers, digital_pitting, acid_regurgitation, heartburn, dysphagia, exertional_dyspnoea,
      interstitial_pattern, joint_pain, anti_scl70_positive, telangiectasia, fatigue, cold_exposure_worse,
      finger_restriction]
    sometimes: [anticentromere_positive, calcinosis, masked_face, trismus, dry_cough, velcro_crackles,
      raised_pulmonary_pressure, skin_hyperpigmentation, depigmented_patches, weight_loss, high_blood_pressure,
      raised_esr, restrictive_spirometry, low_diffusing_capacity, oesophagus_dilatation, progressive, gradual_onset,
      hand_swelling, hand_stiffness, symmetrical, itch, muscle_pain, finger_pain, abdomen_distension]
    rarely: [diarrhoea, constipation]
  ask: [raynaud_phenomenon, sclerodactyly, dysphagia, exertional_dyspnoea]
  workup:
    first_line: [ana, urinalysis, renal_function]
    advanced: [chest_ct, spirometry, echocardiography]
    decisive: [ana]
  picture:
    zh: 中年女性双手遇冷变白变紫多年，手指肿胀后皮肤变硬紧绷、不易捏起，指端溃疡，面具脸、张口变小，伴反酸、吞咽不畅和活动后气短，抗Scl-70抗体阳性。
    en: A woman with years of Raynaud attacks develops puffy then tight, shiny fingers with pitted tips, a small mouth and telangiectases. Reflux, dysphagia and breathlessness follow, with anti-Scl-70 or anticentromere antibodies.
  sources: [medquad-2-0005511-1]
dermatomyositis:
  name: {zh: 皮肌炎, en: Dermatomyositis}
  parents: [autoimmune_disease]
  icd10: M33.1
  specialties: [rheumatology, dermatology]
  urgency: urgent
  prior: {band: rare, peak_age: [35, 68], male: 0.45}
  course: [weeks, months]
  findings:
    always: [rash]
    usual: [proximal_weakness, heliotrope_rash, gottron_papules, raised_ck, myopathic_emg, myositis_antibody_positive,
      muscle_inflammation_biopsy, raised_ldh]
    often: [muscle_pain, shawl_sign, fatigue, symmetrical, raised_transaminases, ana_positive, eyelid_swelling,
      erythematous_patches, raised_esr, muscle_tenderness, interstitial_pattern, progressive]
    sometimes: [dysphagia, fever, joint_pain, itch, photosensitivity, exertional_dyspnoea, dry_cough, weight_loss,
      raynaud_phenomenon, calcinosis, leg_weakness, arm_weakness, telangiectasia, very_high_ck, face_rash, hand_rash,
      chest_rash, limb_weakness, malaise, anorexia, violaceous_papules, dull_pain, face_oedema, gradual_onset,
      chair_rising_difficulty]
    rarely: [hoarseness]
    against: [sensory_level, ptosis]
  risks: {cancer: 3}
  ask: [proximal_weakness, heliotrope_rash, gottron_papules, dysphagia, dyspnoea]
  workup:
    first_line: [creatine_kinase, ana, liver_function]
    advanced: [emg, chest_ct, biopsy, tumour_markers]
    decisive: [biopsy]
  picture:
    zh: 上眼睑水肿性紫红斑，指关节伸面紫红丘疹，颈前V区及肩背红斑，伴四肢近端对称性无力酸痛，蹲起、梳头困难，可有吞咽困难和气短，肌酸激酶升高，肌电图肌源性损害。
    en: Over weeks it becomes hard to climb stairs and lift the arms, with a violet rash on swollen eyelids, scaly papules over the knuckles and redness across the neck and shoulders. Creatine kinase is raised and electromyography is myopathic.
  sources: [nhc-cp2019-131-dx]
polymyositis:
  name: {zh: 多发性肌炎, en: Polymyositis}
  zh: [多肌炎, (特发性|)炎(性|症性)肌病, 坏死性肌病, 抗合成酶(抗体|)综合征]
  en: [inflammatory myopathy, antisynthetase syndrome]
  parents: [autoimmune_disease]
  icd10: M33.2
  specialties: [rheumatology, neurology]
  urgency: urgent
  prior: {band: rare, peak_age: [35, 68], male: 0.5}
  course: [weeks, months]
  findings:
    always: [limb_weakness, raised_ck]
    usual: [proximal_weakness, myopathic_emg, muscle_inflammation_biopsy, symmetrical, raised_ldh, raised_transaminases,
      progressive]
    often: [muscle_pain, muscle_tenderness, fatigue, very_high_ck, myositis_antibody_positive, raised_esr, ana_positive,
      leg_weakness, arm_weakness]
    sometimes: [dysphagia, joint_pain, low_grade_fever, exertional_dyspnoea, interstitial_pattern, muscle_wasting,
      weight_loss, raynaud_phenomenon, gradual_onset, malaise, anorexia, dry_cough, thigh_pain, frequent_falls,
      dull_pain, chair_rising_difficulty]
    against: [heliotrope_rash, gottron_papules, ptosis, numbness, pathological_reflex, hypokalaemia]
  ask: [proximal_weakness, rash, dysphagia, statin_use]
  workup:
    first_line: [creatine_kinase, ana, thyroid_function, electrolytes]
    advanced: [emg, biopsy, chest_ct]
    decisive: [biopsy]
  picture:
    zh: 成人数周至数月内四肢近端对称性无力渐重，上楼、蹲起、举臂和抬头困难，伴肌肉酸痛压痛，感觉正常，肌酸激酶显著升高，肌电图肌源性损害，肌活检见炎细胞浸润。
    en: An adult has months of increasing symmetrical weakness of the hips and shoulders, struggling to rise from a chair or comb the hair, with some muscle ache. Skin and sensation are normal, creatine kinase is very high and biopsy shows endomysial inflammation.
  sources: [nhc-cp2019-131-dx, medquad-2-0004960-2]
mixed_connective_tissue_disease:
  name: {zh: 混合性结缔组织病, en: Mixed connective tissue disease}
  zh: [MCTD]
  en: [MCTD]
  parents: [autoimmune_disease]
  icd10: M35.1
  specialties: [rheumatology]
  urgency: routine
  prior: {band: very_rare, peak_age: [20, 50], male: 0.12}
  course: [months, years]
  findings:
    always: [anti_rnp_positive, ana_positive]
    usual: [raynaud_phenomenon, puffy_fingers, joint_pain]
    often: [fatigue, muscle_pain, joint_swelling, sclerodactyly, raised_esr, raised_igg, proximal_weakness]
    sometimes: [fever, dysphagia, heartburn, exertional_dyspnoea, interstitial_pattern, raised_pulmonary_pressure,
      raised_ck, rash, leukopenia, rf_positive]
    against: [anti_sm_positive, dsdna_positive, anti_scl70_positive]
  ask: [raynaud_phenomenon, puffy_fingers, proximal_weakness]
  workup: {first_line: [ana, cbc, creatine_kinase, urinalysis], advanced: [echocardiography, chest_ct], decisive: [ana]}
  picture:
    zh: 青中年女性有雷诺现象，双手弥漫肿胀，多关节痛及肌痛无力，可伴指端硬化、吞咽不适和肺动脉高压，抗核抗体呈斑点型，抗U1RNP抗体高滴度阳性。
    en: A young woman has Raynaud attacks, puffy hands, arthritis and aching weak muscles, sometimes with reflux and breathlessness. Antinuclear antibody is speckled and anti-U1-RNP is present in high titre.
  sources: [medquad-2-0004097-2]
antiphospholipid_syndrome:
  name: {zh: 抗磷脂综合征, en: Antiphospholipid syndrome}
  zh: [抗(心|)磷脂抗体综合征]
  en: [antiphospholipid antibody syndrome, hughes syndrome]
  parents: [autoimmune_disease]
  icd10: D68.6
  specialties: [rheumatology, haematology]
  urgency: urgent
  prior: {band: rare, peak_age: [20, 48], male: 0.25}
  course: [days, weeks, months, years]
  findings:
    always: [antiphospholipid_positive]
    often: [venous_thrombus, recurrent_miscarriage, thrombocytopenia, prolonged_aptt, unilateral_leg_swelling,
      raised_d_dimer, ana_positive]
    sometimes: [livedo, brain_infarct_imaging, hemiparesis, headache, leg_pain, dyspnoea,
      pulmonary_artery_filling_defect, leg_ulcer, low_complement, joint_pain]
  risks: {systemic_lupus_erythematosus: 15, previous_thrombosis: 8, venous_thromboembolism: 8}
  ask: [recurrent_miscarriage, previous_thrombosis, livedo]
  workup:
    first_line: [antiphospholipid_antibodies, cbc, coagulation, ana]
    advanced: [venous_ultrasound]
    decisive: [antiphospholipid_antibodies]
  picture:
    zh: 年轻女性反复自然流产或胎死宫内，反复下肢静脉血栓或早发脑梗死，皮肤网状青斑，血小板减少，APTT延长，抗心磷脂抗体或狼疮抗凝物持续阳性。
    en: A young woman has repeated miscarriages and venous or arterial clots, with livedo and a low platelet count. The partial thromboplastin time is long and lupus anticoagulant or anticardiolipin antibodies persist.
  sources: [medquad-3-0000063-1]
ankylosing_spondylitis:
  name: {zh: 强直性脊柱炎, en: Ankylosing spondylitis}
  zh: [(中轴型|)脊柱关节(炎|病)]
  en: [(axial |)spondyloarthritis, spondyloarthropathy]
  icd10: M45
  specialties: [rheumatology, orthopaedics]
  urgency: routine
  prior: {band: uncommon, peak_age: [16, 42], male: 2.8, ages: [8, 120]}
  course: [weeks, months, years]
  findings:
    always: [back_pain]
    usual: [low_back_pain, sacroiliitis, hla_b27_positive, morning_stiffness, exertion_better, raised_esr, raised_crp]
    often: [inflammatory_back_pain, buttock_pain, night_pain, spinal_mobility_reduced, back_stiffness, faber_sign,
      analgesic_better, low_back_restriction, buttock_tenderness, prolonged_morning_stiffness, rest_worse,
      gradual_onset, hip_pain]
    sometimes: [bamboo_spine, kyphosis, heel_pain, enthesitis, knee_pain, knee_swelling, neck_pain, neck_restriction,
      eye_redness, fatigue, hip_restriction, chest_pain, ankle_pain, sitting_worse, episodic, bone_marrow_oedema,
      progressive, dull_pain, morning_worse, upper_back_pain, eye_pain, photophobia, back_tenderness,
      low_back_stiffness]
    rarely: [low_grade_fever, weight_loss, anaemia]
    against: [rf_positive, straight_leg_raise, leg_numbness]
  risks: {anterior_uveitis: 6, inflammatory_bowel_disease: 4, psoriasis: 2}
  family: {ankylosing_spondylitis: 8}
  ask: [morning_stiffness, exertion_better, night_pain, eye_redness, heel_pain]
  workup:
    first_line: [esr, crp, hla_b27, spine_xray]
    advanced: [joint_mri, bone_ct]
    decisive: [spine_xray, joint_mri]
  picture:
    zh: 青年男性腰骶及臀部疼痛数月至数年，夜间痛、晨僵，活动后减轻，可伴足跟痛和虹膜炎，脊柱活动及扩胸受限，HLA-B27阳性，影像见骶髂关节炎、脊柱竹节样变。
    en: A young man has months of low back and buttock pain that wakes him late in the night, with long morning stiffness that eases on exercise. Spinal flexion and chest expansion shrink, HLA-B27 is positive and imaging shows sacroiliitis.
  sources: [medquad-2-0000370-2]
psoriatic_arthritis:
  name: {zh: 银屑病关节炎, en: Psoriatic arthritis}
  zh: [银屑病性关节炎, 关节(病|)型银屑病]
  en: [psoriatic arthropathy]
  icd10: L40.5
  specialties: [rheumatology, dermatology]
  urgency: routine
  prior: {band: rare, peak_age: [30, 58]}
  course: [weeks, months, years]
  findings:
    always: [joint_pain]
    usual: [joint_swelling, rash, hand_joint_pain, morning_stiffness]
    often: [silvery_scale, nail_pitting, distal_finger_joint_pain, dactylitis, raised_esr, raised_crp, joint_erosions,
      erythematous_patches, knee_pain]
    sometimes: [pencil_in_cup, enthesitis, heel_pain, low_back_pain, sacroiliitis, hla_b27_positive, scalp_rash,
      extensor_rash, itch, toe_swelling, thickened_nails, fatigue, hand_joint_deformity, finger_swelling, finger_pain,
      skin_scaling, wrist_pain, ankle_pain, knee_swelling, episodic, prolonged_morning_stiffness, joint_tenderness,
      toe_pain]
    against: [rf_positive, anti_ccp_positive]
  risks: {psoriasis: 40}
  family: {psoriasis: 4}
  ask: [psoriasis, nail_pitting, dactylitis, distal_finger_joint_pain]
  workup: {first_line: [esr, crp, rf_ccp, limb_xray], advanced: [hla_b27, joint_mri]}
  picture:
    zh: 有头皮或肘膝鳞屑性红斑多年者，出现不对称关节肿痛，常累及远端指间关节，指趾肿如腊肠，甲顶针样凹陷，类风湿因子阴性，X线见笔帽样骨破坏。
    en: Someone with scaly plaques on the scalp or elbows develops asymmetric stiff swollen joints, notably the end joints of the fingers, with sausage digits, pitted nails and heel pain. Rheumatoid factor is negative and films show pencil-in-cup erosion.
  sources: [medquad-3-0000847-1]
reactive_arthritis:
  name: {zh: 反应性关节炎, en: Reactive arthritis}
  zh: [(赖特|瑞特|reiter)综合征]
  en: [(reiter|reiter's) syndrome]
  icd10: M02.9
  specialties: [rheumatology]
  urgency: routine
  prior: {band: rare, peak_age: [18, 42], male: 3}
  course: [days, weeks, months]
  findings:
    always: [joint_pain]
    usual: [joint_swelling, knee_pain, raised_esr, raised_crp, hla_b27_positive]
    often: [knee_swelling, ankle_pain, ankle_swelling, eye_redness, dysuria, recent_gut_infection, recent_infection,
      heel_pain, joint_effusion]
    sometimes: [urethra_discharge, diarrhoea, low_back_pain, dactylitis, enthesitis, low_grade_fever, mouth_ulcer,
      foot_rash, penis_ulcer, chlamydia_positive, morning_stiffness, fatigue, joint_warmth, leukocytosis, malaise,
      eye_discharge, joint_tenderness, limp, monoarthritis, achilles_pain, buttock_pain, weight_loss, joint_restriction,
      urinary_frequency]
    against: [rf_positive, urate_deposits]
  risks: {risky_sex: 4}
  ask: [recent_gut_infection, dysuria, eye_redness, heel_pain]
  workup: {first_line: [esr, crp, urinalysis, hla_b27], advanced: [joint_aspiration, stool_culture]}
  picture:
    zh: 青年男性腹泻或尿道炎后一至四周，出现膝、踝等下肢关节不对称肿痛，足跟痛、腊肠趾，伴结膜充血、尿痛或龟头炎，HLA-B27阳性，关节液无菌。
    en: A young man develops an asymmetric swollen knee and ankle with heel pain a few weeks after diarrhoea or urethritis, along with red eyes and burning urination. Joint fluid is sterile and HLA-B27 is often positive.
  sources: [medquad-2-0005261-1]
gout:
  name: {zh: 痛风, en: Gout}
  zh: [痛风性关节炎]
  en: [gouty arthritis, podagra]
  icd10: M10.9
  specialties: [rheumatology, endocrinology]
  urgency: routine
  prior: {band: common, peak_age: [30, 72], male: 8, ages: [12, 120]}
  course: [sudden, hours, days, weeks, months, years]
  findings:
    always: [joint_pain]
    usual: [joint_swelling, joint_redness, raised_uric_acid, joint_tenderness, joint_warmth, urate_deposits]
    often: [big_toe_pain, big_toe_swelling, big_toe_redness, sudden_onset, severe_pain, episodic, night_worse,
      ankle_pain, ankle_swelling, joint_restriction, raised_crp, raised_esr]
    sometimes: [purine_trigger, alcohol_worse, alcohol_binge, tophi, knee_pain, knee_swelling, self_limiting,
      analgesic_better, night_pain, leukocytosis, low_grade_fever, foot_swelling, cannot_bear_weight, limp,
      hand_joint_pain, wrist_pain, elbow_pain, joint_erosions, raised_creatinine, kidney_stone, monoarthritis,
      joint_effusion, raised_triglycerides, touch_intolerant_joint, joint_blew_up, foot_pain, foot_redness,
      big_toe_tenderness, ankle_redness, knee_redness, local_inflammation, walking_worse, burning, throbbing_pain,
      knife_like_pain, skin_scaling]
    rarely: [fever, malaise, polyarthritis]
    against: [prolonged_morning_stiffness, anti_ccp_positive]
  risks: {alcohol_use: 2.5, obesity: 2, diuretic_use: 3, kidney_disease: 3, hypertension: 1.7, rich_diet: 2}
  ask: [big_toe_pain, purine_trigger, episodic, fever, tophi]
  workup:
    first_line: [uric_acid, renal_function, crp]
    advanced: [soft_tissue_ultrasound, limb_xray, joint_aspiration]
    decisive: [joint_aspiration]
  picture:
    zh: 中年肥胖男性饮酒或吃海鲜后夜间突发第一跖趾、足背或踝关节红肿热痛，剧痛拒触，数日自行缓解，反复发作，久之耳廓、关节旁出现结节，血尿酸升高。
    en: After beer or a rich meal, a middle-aged man wakes with an excruciating red, hot, swollen big toe or ankle that cannot bear the bedsheet. Attacks settle in a week and recur; urate is high and joint fluid holds needle-shaped crystals.
  sources: [medquad-7-0000028-3]
pseudogout:
  name: {zh: 假性痛风, en: Calcium pyrophosphate arthritis}
  zh: [焦磷酸钙沉积(病|症)]
  en: [pseudogout, CPPD]
  icd10: M11.2
  specialties: [rheumatology]
  urgency: routine
  prior: {band: rare, peak_age: [65, 92], ages: [35, 120]}
  course: [hours, days]
  findings:
    always: [joint_pain, joint_swelling, cpp_crystals]
    usual: [joint_warmth, joint_effusion, raised_crp, joint_restriction]
    often: [knee_pain, knee_swelling, joint_redness, sudden_onset, joint_tenderness, episodic, raised_esr]
    sometimes: [wrist_pain, wrist_swelling, shoulder_pain, low_grade_fever, osteophytes, leukocytosis, monoarthritis,
      severe_pain, knee_warmth, knee_tenderness, joint_blew_up, ankle_pain, cannot_bear_weight, joint_stiffness,
      self_limiting]
    against: [urate_deposits, big_toe_pain]
  risks: {primary_hyperparathyroidism: 4, haemochromatosis: 6, recent_surgery: 2, knee_osteoarthritis: 2}
  ask: [knee_swelling, fever, big_toe_pain]
  workup:
    first_line: [limb_xray, joint_aspiration, uric_acid, calcium_phosphate]
    advanced: [iron_studies]
    decisive: [joint_aspiration]
  picture:
    zh: 老年人在手术或急病后突发膝或腕关节红肿热痛、积液，血尿酸正常，X线见半月板及关节软骨线状钙化，关节液有弱正性双折光的菱形结晶。
    en: An elderly person, often just after an illness or operation, has a suddenly hot swollen knee or wrist. Films show a line of calcified cartilage and the joint fluid contains rhomboid, weakly positively birefringent crystals.
adult_still_disease:
  name: {zh: 成人斯蒂尔病, en: Adult-onset Still disease}
  zh: [成人(still|斯提尔|史迪尔)病, AOSD]
  en: [(still|still's) disease, AOSD]
  icd10: M06.1
  specialties: [rheumatology]
  urgency: urgent
  prior: {band: rare, peak_age: [16, 45], male: 0.6, ages: [15, 120]}
  course: [days, weeks, months]
  findings:
    always: [fever]
    usual: [high_fever, joint_pain, rash, sore_throat, leukocytosis, neutrophilia, raised_ferritin, raised_esr,
      raised_crp]
    often: [evanescent_rash, very_high_ferritin, muscle_pain, lymph_node_enlargement, spleen_enlargement,
      raised_transaminases, antibiotic_failure, prolonged_fever, joint_swelling, maculopapular_rash, fatigue]
    sometimes: [chills, liver_enlargement, anaemia, pleural_effusion, pericardial_effusion, weight_loss, wrist_pain,
      knee_pain, thrombocytosis, evening_worse, malaise, anorexia, polyarthralgia, trunk_rash, episodic, headache,
      sweating]
    rarely: [nausea, abdomen_pain, chest_pain]
    against: [ana_positive, rf_positive, positive_blood_culture, leukopenia]
  ask: [evanescent_rash, sore_throat, joint_pain, antibiotic_failure]
  workup:
    first_line: [cbc, crp, esr, iron_studies, blood_culture, ana, rf_ccp, liver_function]
    advanced: [bone_marrow, pet_ct]
  picture:
    zh: 青年人弛张高热数周，热起时出现淡红斑丘疹、热退疹消，伴咽痛、关节痛、淋巴结及脾大，中性粒细胞和铁蛋白显著升高，血培养、自身抗体阴性，抗生素无效。
    en: A young adult has weeks of daily spiking fever with a salmon-pink rash that fades as the temperature falls, sore throat and arthritis. Neutrophils and ferritin are very high, cultures and autoantibodies are negative and antibiotics fail.
  sources: [medquad-2-0000173-1]
juvenile_idiopathic_arthritis:
  name: {zh: 幼年特发性关节炎, en: Juvenile idiopathic arthritis}
  zh: [幼年(型|)(类风湿|类风湿性|)关节炎, JIA]
  en: [juvenile (rheumatoid |)arthritis, JIA]
  parents: [autoimmune_disease]
  icd10: M08.9
  specialties: [rheumatology, paediatrics]
  urgency: routine
  prior: {band: rare, peak_age: [2, 14], male: 0.55, ages: [0.5, 18]}
  course: [weeks, months, years]
  findings:
    always: [joint_swelling]
    usual: [joint_pain, joint_restriction, raised_esr]
    often: [knee_swelling, knee_pain, morning_stiffness, limp, raised_crp, ana_positive, joint_effusion, ankle_swelling,
      fever, synovial_thickening]
    sometimes: [high_fever, evanescent_rash, rash, lymph_node_enlargement, hepatosplenomegaly, wrist_pain,
      hand_joint_swelling, anaemia, leukocytosis, thrombocytosis, anterior_chamber_cells, fatigue, raised_ferritin,
      joint_warmth, polyarthritis, ankle_pain, joint_stiffness, anorexia, weight_loss, hip_pain, episodic, symmetrical,
      malaise]
    against: [blasts, thrombocytopenia]
  ask: [morning_stiffness, fever, evanescent_rash, limp]
  workup: {first_line: [cbc, esr, crp, ana, rf_ccp], advanced: [soft_tissue_ultrasound, joint_mri, bone_marrow]}
  picture:
    zh: 儿童膝、踝或腕关节持续肿痛六周以上，晨起僵硬跛行，可伴慢性虹膜睫状体炎，全身型有弛张高热、随热出没的皮疹及肝脾淋巴结肿大，血沉增快。
    en: A child has one or more swollen stiff joints, often a knee, for over six weeks, limping most in the morning. Silent uveitis may coexist, and the systemic form brings daily fever spikes, a fleeting rash and enlarged nodes.
  sources: [medquad-4-0000533-1]
polymyalgia_rheumatica:
  name: {zh: 风湿性多肌痛, en: Polymyalgia rheumatica}
  en: [PMR]
  icd10: M35.3
  specialties: [rheumatology]
  urgency: routine
  prior: {band: rare, peak_age: [62, 85], male: 0.4, ages: [48, 120]}
  course: [weeks, months]
  findings:
    always: [raised_inflammatory_markers]
    usual: [shoulder_pain, morning_stiffness, raised_esr, raised_crp, muscle_pain, girdle_pain]
    often: [hip_pain, neck_pain, prolonged_morning_stiffness, fatigue, symmetrical, shoulder_restriction, thigh_pain,
      very_high_esr, shoulder_stiffness]
    sometimes: [low_grade_fever, weight_loss, anorexia, anaemia, night_pain, low_mood, upper_arm_pain, buttock_pain,
      malaise, proximal_weakness, stiffness, hip_stiffness, muscle_stiffness, dull_pain, morning_worse, sudden_onset,
      insomnia, night_sweats, shoulder_global_restriction]
    rarely: [headache]
    against: [raised_ck, rf_positive, anti_ccp_positive, hand_joint_swelling]
  risks: {giant_cell_arteritis: 15}
  ask: [prolonged_morning_stiffness, girdle_pain, headache, jaw_claudication]
  workup: {first_line: [esr, crp, cbc, creatine_kinase, rf_ccp, thyroid_function], advanced: [soft_tissue_ultrasound]}
  picture:
    zh: 老年人双侧颈肩及髋部、大腿肌肉疼痛僵硬，晨起尤重，翻身、起床和抬臂困难，肌力和肌酶正常，伴乏力低热，血沉明显增快，小剂量激素迅速见效。
    en: A person over sixty has weeks of aching and prolonged morning stiffness in both shoulders and hips, making it hard to get out of bed or dress. Power and creatine kinase are normal, the sedimentation rate is high and low-dose steroid works quickly.
  sources: [medquad-4-0000728-1]
giant_cell_arteritis:
  name: {zh: 巨细胞动脉炎, en: Giant cell arteritis}
  zh: [颞动脉炎]
  en: [temporal arteritis, GCA]
  icd10: M31.6
  specialties: [rheumatology, ophthalmology]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [65, 88], male: 0.4, ages: [48, 120]}
  course: [days, weeks, months]
  findings:
    always: [raised_inflammatory_markers]
    usual: [headache, raised_esr, raised_crp]
    often: [temple_pain, jaw_claudication, scalp_tenderness, very_high_esr, fatigue, unilateral_headache, weight_loss,
      girdle_pain, anaemia, vasculitis_on_biopsy, temporal_artery_abnormal, anorexia]
    sometimes: [low_grade_fever, monocular_visual_loss, amaurosis_fugax, blurred_vision, diplopia, shoulder_pain,
      morning_stiffness, thrombocytosis, night_sweats, throbbing_pain, muscle_pain, malaise, hair_brushing_pain,
      jaw_pain, chewing_worse, constant, progressive, severe_pain, fever, neck_pain, joint_pain, temple_tenderness]
    rarely: [vertigo, tongue_pain, dry_cough, sore_throat, tooth_pain]
  risks: {polymyalgia_rheumatica: 15}
  ask: [jaw_claudication, scalp_tenderness, visual_loss, temporal_artery_abnormal]
  workup: {first_line: [esr, crp, cbc, fundoscopy], advanced: [arterial_ultrasound, biopsy], decisive: [biopsy]}
  picture:
    zh: 老年人新发一侧颞部持续头痛，梳头时头皮触痛，咀嚼片刻即下颌酸痛，可有一过性黑矇或突然失明，伴低热消瘦、肩髋僵痛，颞动脉增粗压痛，血沉很快。
    en: An older person has a new temporal headache, a scalp tender to combing and jaw ache on chewing, with fatigue and stiff shoulders. Vision may dim or fail in one eye; the temporal artery is thick and tender and the sedimentation rate is very high.
  sources: [medquad-4-0000404-1]
takayasu_arteritis:
  name: {zh: 大动脉炎, en: Takayasu arteritis}
  zh: [多发性大动脉炎, 无脉(症|病), 高安(病|动脉炎)]
  en: [takayasu, takayasu's, pulseless disease]
  icd10: M31.4
  specialties: [rheumatology, vascular]
  urgency: urgent
  prior: {band: rare, peak_age: [14, 40], male: 0.15}
  course: [weeks, months, years]
  findings:
    usual: [weak_radial_pulse, arm_pressure_difference, large_artery_wall_thickening, raised_esr]
    often: [subclavian_bruit, carotid_bruit, dizziness, arm_claudication, high_blood_pressure, fatigue, raised_crp,
      headache]
    sometimes: [low_grade_fever, weight_loss, abdominal_bruit, arm_weakness, arm_numbness, arm_coldness, syncope,
      blurred_vision, neck_pain, joint_pain, anaemia, intermittent_claudication, weak_foot_pulses, carotid_narrowing,
      night_sweats, chest_tightness, malaise, anorexia, muscle_pain, arm_pain, exertion_worse, palpitations, episodic]
    rarely: [exertional_dyspnoea, chest_pain]
  ask: [weak_radial_pulse, arm_pressure_difference, subclavian_bruit, arm_claudication]
  workup: {first_line: [esr, crp, arterial_ultrasound], advanced: [aortic_cta, pet_ct], decisive: [aortic_cta]}
  picture:
    zh: 年轻女性低热乏力后出现头晕、一侧上肢发凉无力，桡动脉搏动减弱或消失，双臂血压差大或顽固高血压，颈部、锁骨上或腹部血管杂音，血沉快，大动脉管壁增厚狭窄。
    en: A young Asian woman has months of malaise and low fever, then dizziness and an arm that tires with use. One radial pulse is weak, arm pressures differ, bruits are heard above the clavicle, and imaging shows thickened, narrowed aortic branches.
  sources: [medquad-2-0006001-1]
polyarteritis_nodosa:
  name: {zh: 结节性多动脉炎, en: Polyarteritis nodosa}
  icd10: M30.0
  specialties: [rheumatology]
  urgency: urgent
  prior: {band: very_rare, peak_age: [38, 65], male: 1.6}
  course: [weeks, months]
  findings:
    usual: [raised_esr, raised_crp, weight_loss, fever, muscle_pain, vasculitis_on_biopsy, fatigue]
    often: [limb_numbness, joint_pain, high_blood_pressure, abdomen_pain, livedo, skin_mass, microaneurysms_visceral,
      leukocytosis, anaemia]
    sometimes: [foot_drop, wrist_drop, testis_pain, leg_ulcer, palpable_purpura, hbsag_positive, raised_creatinine,
      postprandial_pain, gastrointestinal_bleeding, digital_gangrene, tender_shin_nodules, proteinuria]
    against: [anca_positive, haemoptysis, red_cell_casts]
  risks: {chronic_hepatitis_b: 5}
  ask: [livedo, foot_drop, testis_pain, postprandial_pain]
  workup:
    first_line: [esr, crp, anca, hepatitis_serology, urinalysis, renal_function]
    advanced: [emg, aortic_cta, biopsy]
    decisive: [biopsy]
  picture:
    zh: 中年男性发热消瘦、小腿肌痛，皮肤网状青斑及痛性结节，不对称的肢体麻木、垂足，伴腹痛、睾丸痛和新发高血压，ANCA阴性，造影见肾及肠系膜动脉多发小动脉瘤。
    en: A middle-aged man, sometimes with hepatitis B, has fever, weight loss, muscle pain, livedo and skin nodules, with foot drop, abdominal or testicular pain and new hypertension. The lungs are spared and angiography shows visceral microaneurysms.
  sources: [medquad-2-0004936-1]
granulomatosis_with_polyangiitis:
  name: {zh: 肉芽肿性多血管炎, en: Granulomatosis with polyangiitis}
  zh: [韦格纳肉芽肿(病|)]
  en: [wegener, wegener's, GPA]
  parents: [autoimmune_disease]
  icd10: M31.3
  specialties: [rheumatology]
  urgency: urgent
  prior: {band: very_rare, peak_age: [38, 68]}
  course: [weeks, months]
  findings:
    usual: [pr3_anca_positive, raised_esr, raised_crp, cough, fatigue, microscopic_haematuria, vasculitis_on_biopsy]
    often: [nasal_congestion, bloody_nasal_discharge, epistaxis, purulent_nasal_discharge, fever, haemoptysis,
      multiple_lung_nodules, lung_cavity, proteinuria, weight_loss, joint_pain, sinus_opacification, raised_creatinine,
      dyspnoea, anaemia]
    sometimes: [saddle_nose, hearing_loss, eye_redness, palpable_purpura, red_cell_casts, proptosis, mouth_ulcer,
      limb_numbness, hoarseness, antibiotic_failure, sinus_pain, leukocytosis, malaise, anorexia, night_sweats,
      muscle_pain, ear_pain, chest_pain, headache, progressive]
  risks: {chronic_sinusitis: 4}
  ask: [bloody_nasal_discharge, haemoptysis, saddle_nose, gross_haematuria]
  workup:
    first_line: [anca, urinalysis, renal_function, esr, crp, chest_ct]
    advanced: [biopsy]
    decisive: [anca, biopsy]
  picture:
    zh: 中年人迁延的鼻塞、脓血涕、听力下降或鞍鼻，继而发热、咳嗽咯血，肺内多发结节伴空洞，并有血尿蛋白尿、肌酐升高，c-ANCA及PR3抗体阳性。
    en: An adult has stubborn sinusitis with bloody crusts, ear trouble or a collapsing nasal bridge, then cough, haemoptysis and cavitating lung nodules. The urine shows blood and casts, and c-ANCA against proteinase 3 is positive.
  sources: [medquad-3-0000435-1]
microscopic_polyangiitis:
  name: {zh: 显微镜下多血管炎, en: Microscopic polyangiitis}
  zh: [ANCA相关(性|)(小|)血管炎, 显微镜下多(脉管|动脉)炎]
  en: [ANCA (associated |)vasculitis]
  parents: [autoimmune_disease]
  icd10: M31.7
  specialties: [rheumatology, nephrology]
  urgency: urgent
  prior: {band: rare, peak_age: [55, 80]}
  course: [weeks, months]
  findings:
    usual: [mpo_anca_positive, microscopic_haematuria, proteinuria, raised_creatinine, raised_esr, raised_crp, anaemia,
      fatigue]
    often: [fever, weight_loss, cough, dyspnoea, interstitial_pattern, glomerular_crescents, anorexia, leg_oedema,
      muscle_pain]
    sometimes: [haemoptysis, ground_glass, palpable_purpura, joint_pain, limb_numbness, foot_drop, red_cell_casts,
      oliguria, high_blood_pressure, bilateral_infiltrates, antibiotic_failure, vasculitis_on_biopsy, malaise, nausea,
      foamy_urine, gross_haematuria, progressive, sputum, leukocytosis]
    against: [saddle_nose, anti_gbm_positive, low_complement]
  ask: [haemoptysis, oliguria, palpable_purpura, limb_numbness]
  workup:
    first_line: [anca, urinalysis, renal_function, cbc, crp, chest_ct]
    advanced: [biopsy]
    decisive: [anca, biopsy]
  picture:
    zh: 老年人发热乏力消瘦，血尿蛋白尿、肌酐数周内上升，贫血明显，伴咳嗽咯血或肺间质病变，可有紫癜和肢体麻木，p-ANCA及MPO抗体阳性，肾活检见新月体。
    en: An older adult has weeks of fever and weight loss with rapidly rising creatinine and an active urine sediment, often with lung haemorrhage or fibrosis, purpura and neuropathy. Myeloperoxidase ANCA is positive and kidney biopsy shows pauci-immune crescents.
  sources: [medquad-2-0004053-2]
eosinophilic_granulomatosis:
  name: {zh: 嗜酸性肉芽肿性多血管炎, en: Eosinophilic granulomatosis with polyangiitis}
  zh: [变应性肉芽肿性血管炎, EGPA]
  en: [churg strauss, EGPA]
  parents: [autoimmune_disease]
  icd10: M30.1
  specialties: [rheumatology, respiratory]
  urgency: urgent
  prior: {band: very_rare, peak_age: [30, 62]}
  course: [weeks, months]
  findings:
    always: [eosinophilia]
    usual: [marked_eosinophilia, wheeze, dyspnoea, raised_ige, raised_esr, lung_infiltrate, cough]
    often: [limb_numbness, nasal_congestion, sinus_opacification, fever, weight_loss, palpable_purpura,
      mpo_anca_positive, fatigue, vasculitis_on_biopsy]
    sometimes: [foot_drop, wrist_drop, nasal_polyp_seen, joint_pain, muscle_pain, abdomen_pain, skin_mass,
      raised_troponin, microscopic_haematuria, rash, malaise, episodic, chest_tightness, limb_weakness, raised_crp,
      night_sweats]
  risks: {asthma: 25, allergic_rhinitis: 3, chronic_sinusitis: 3}
  ask: [asthma, limb_numbness, palpable_purpura]
  workup:
    first_line: [cbc, anca, immunoglobulins, urinalysis, chest_ct]
    advanced: [emg, echocardiography, biopsy]
    decisive: [biopsy]
  picture:
    zh: 有难控哮喘和鼻窦炎的成人，出现发热消瘦、肢体不对称麻木垂足、皮肤紫癜，肺内游走性浸润影，外周血嗜酸性粒细胞及IgE显著升高。
    en: An adult with late-onset asthma and nasal polyps develops fever, weight loss, purpura and patchy numbness with foot or wrist drop. Lung shadows come and go and the eosinophil count is very high.
  sources: [medquad-2-0001337-1]
iga_vasculitis:
  name: {zh: 过敏性紫癜, en: IgA vasculitis}
  zh: [IgA血管炎, (腹型|关节型|混合型)紫癜, HSP]
  en: [henoch (schonlein|schönlein) purpura, HSP, anaphylactoid purpura]
  icd10: D69.0
  specialties: [paediatrics, rheumatology, dermatology]
  urgency: urgent
  prior: {band: uncommon, peak_age: [3, 14], male: 1.3}
  course: [hours, days, weeks]
  findings:
    always: [rash]
    usual: [palpable_purpura, leg_rash, petechiae, symmetrical]
    often: [abdomen_pain, joint_pain, recent_respiratory_infection, buttock_rash, lower_leg_rash]
    sometimes: [joint_swelling, ankle_pain, ankle_swelling, knee_pain, umbilicus_pain, colicky_pain, vomiting,
      faecal_occult_blood_positive, rectal_bleeding, melaena, microscopic_haematuria, proteinuria, low_grade_fever,
      raised_iga, extensor_rash, itch, abdomen_tenderness, episodic, leukocytosis, arm_rash, foot_swelling,
      tourniquet_test, bruising, allergen_exposure, vasculitis_on_biopsy, nausea, anorexia, fatigue, papules,
      knee_swelling, sore_throat, leg_oedema, limp]
    rarely: [gross_haematuria, scrotum_swelling, diarrhoea]
    against: [thrombocytopenia, coagulopathy, meningeal_signs, gum_bleeding]
  ask: [palpable_purpura, abdomen_pain, joint_pain, gross_haematuria]
  workup:
    first_line: [cbc, urinalysis, coagulation, faecal_occult_blood, renal_function]
    advanced: [abdominal_ultrasound, biopsy]
  picture:
    zh: 儿童上感后双下肢伸侧及臀部成批出现对称的紫红色皮疹，高出皮面、压之不褪色，伴阵发脐周痛、便血、膝踝肿痛或血尿，血小板和凝血正常。
    en: A week or two after a cold, a child has crops of raised non-blanching purple spots over the legs and buttocks, colicky abdominal pain and sore swollen ankles and knees. The urine may show blood and the platelet count is normal.
  sources: [medquad-5-0000149-3]
behcet_disease:
  name: {zh: 白塞病, en: Behçet disease}
  zh: [贝赫切特(病|综合征), 白塞(氏病|综合征)]
  en: [behcet, behcet's, behçet's]
  icd10: M35.2
  specialties: [rheumatology]
  urgency: routine
  prior: {band: rare, peak_age: [20, 45]}
  course: [weeks, months, years]
  findings:
    always: [mouth_ulcer]
    usual: [recurrent_oral_ulcers, genital_ulcer, episodic]
    often: [pathergy, tender_shin_nodules, joint_pain, eye_redness, blurred_vision, raised_esr, raised_crp, vulva_ulcer,
      follicular_lesions, mouth_pain]
    sometimes: [anterior_chamber_cells, hypopyon, eye_pain, pustules, low_grade_fever, fatigue, abdomen_pain,
      bowel_ulcer, venous_thrombus, headache, knee_pain, genital_pain, knee_swelling, photophobia, skin_mass, malaise,
      lower_leg_pain, odynophagia]
    rarely: [diarrhoea]
    against: [dsdna_positive, syphilis_serology_positive]
  ask: [recurrent_oral_ulcers, genital_ulcer, eye_redness, pathergy]
  workup: {first_line: [esr, crp, fundoscopy], advanced: [ana, colonoscopy]}
  picture:
    zh: 青壮年反复痛性口腔溃疡，每年多次，并有外阴或阴囊溃疡、眼红视物模糊，下肢结节红斑或毛囊炎样皮疹，针刺处起脓疱，可伴关节痛、血栓和回盲部溃疡。
    en: A young adult has painful mouth ulcers many times a year with scarring genital ulcers and attacks of red, blurred eyes. Tender shin nodules, pustules at needle sites, arthritis and venous thrombosis may accompany them.
  sources: [medquad-2-0000673-2]
fibromyalgia:
  name: {zh: 纤维肌痛, en: Fibromyalgia}
  zh: [纤维肌痛(综合征|症)]
  en: [fibromyalgia syndrome]
  icd10: M79.7
  specialties: [rheumatology]
  urgency: routine
  prior: {band: uncommon, peak_age: [30, 60], male: 0.2}
  course: [months, years]
  findings:
    always: [pain]
    usual: [whole_body_pain, fatigue, muscle_pain, tender_points, insomnia]
    often: [poor_concentration, headache, anxiety, low_mood, morning_stiffness, back_pain, neck_pain, polyarthralgia]
    sometimes: [limb_numbness, memory_loss, shoulder_pain, emotion_worse, skin_allodynia, dizziness,
      alternating_bowel_habit, life_stress, cold_exposure_worse, constant, dull_pain, malaise, stiffness, leg_pain,
      arm_pain, hip_pain, exertion_worse, burning]
    rarely: [abdomen_pain, palpitations]
    against: [joint_swelling, raised_esr, raised_crp, raised_ck, fever, weight_loss]
  risks: {irritable_bowel_syndrome: 3, depression: 2}
  ask: [whole_body_pain, insomnia, joint_swelling, tender_points]
  workup: {first_line: [cbc, esr, crp, thyroid_function, creatine_kinase]}
  picture:
    zh: 中年女性全身广泛酸痛三个月以上，疲乏，睡眠浅、醒后不解乏，注意力差，伴焦虑和头痛，颈肩背臀多处对称压痛点，关节外观及血沉、肌酶均正常。
    en: A woman has months of aching all over with exhaustion, unrefreshing sleep, poor concentration and headaches. Many soft-tissue points are tender, while joints, strength and blood tests are normal.
  sources: [medquad-4-0000360-1]
raynaud_disease:
  name: {zh: 雷诺病, en: Primary Raynaud disease}
  zh: [雷诺(氏病|综合征)]
  en: [raynaud's disease, primary raynaud]
  parents: [raynaud_phenomenon]
  icd10: I73.0
  specialties: [rheumatology, vascular]
  urgency: self_care
  prior: {band: uncommon, peak_age: [15, 40], male: 0.2}
  course: [months, years]
  findings:
    always: [raynaud_phenomenon]
    usual: [cold_exposure_worse, episodic, hand_coldness]
    often: [finger_numbness, finger_pain, symmetrical, self_limiting, cyanosis, limb_pallor]
    sometimes: [emotion_worse, toe_numbness, foot_coldness, lasts_minutes, sharp_pain, finger_redness]
    against: [sclerodactyly, digital_pitting, ana_positive, weak_radial_pulse, joint_swelling, raised_esr]
  risks: {smoking: 1.5, beta_blocker_use: 2, migraine: 2}
  ask: [sclerodactyly, digital_pitting, joint_pain]
  workup: {first_line: [ana, esr, cbc], advanced: [arterial_ultrasound]}
  picture:
    zh: 年轻女性遇冷或情绪激动时双手手指对称地先变白、再发紫、后潮红，伴发凉麻木刺痛，保暖后数分钟恢复，间歇期正常，桡动脉搏动好，自身抗体阴性。
    en: In the cold or under stress a young woman's fingers turn white, then blue, then red, with numbness and tingling, recovering on warming. Both hands are affected, and skin, pulses and autoantibodies are normal between attacks.
  sources: [medquad-4-0000769-1]
relapsing_polychondritis:
  name: {zh: 复发性多软骨炎, en: Relapsing polychondritis}
  zh: [多软骨炎]
  en: [polychondritis]
  icd10: M94.1
  specialties: [rheumatology]
  urgency: urgent
  prior: {band: very_rare, peak_age: [38, 62]}
  course: [weeks, months]
  findings:
    usual: [auricular_chondritis, ear_pain, episodic, raised_esr, raised_crp]
    often: [joint_pain, eye_redness, nose_pain, cough, hoarseness, dyspnoea]
    sometimes: [saddle_nose, fever, hearing_loss, vertigo, wheeze, scleral_inflammation, rib_pain, fatigue]
    against: [ear_discharge]
  ask: [auricular_chondritis, saddle_nose, hoarseness, dyspnoea]
  workup: {first_line: [esr, crp, anca], advanced: [chest_ct, spirometry, biopsy]}
  picture:
    zh: 中年人双侧耳廓反复红肿疼痛而耳垂正常，日久耳廓松软塌陷，鼻梁压痛下陷，伴眼红、关节痛，声嘶、咳嗽气促，CT见气管壁增厚狭窄。
    en: A middle-aged adult has repeated attacks of red, swollen, painful ears that spare the lobes, with a tender or sunken nasal bridge, red eyes and arthritis. Hoarseness and breathlessness signal softening of the airway.
  sources: [medquad-2-0005281-2]
cutaneous_vasculitis:
  name: {zh: 皮肤变应性血管炎, en: Cutaneous small-vessel vasculitis}
  zh: [变应性(皮肤|)血管炎]
  en: [hypersensitivity vasculitis, cutaneous vasculitis]
  icd10: M31.0
  specialties: [dermatology, rheumatology]
  urgency: urgent
  prior: {band: rare, peak_age: [20, 70]}
  course: [days, weeks, months]
  findings:
    always: [rash]
    usual: [palpable_purpura, lower_leg_rash, symmetrical, vasculitis_on_biopsy]
    often: [pain, new_medication, recent_infection, raised_esr]
    sometimes: [itch, burning, bullae, lower_leg_ulcer, skin_necrosis, skin_mass, joint_pain, low_grade_fever, fatigue,
      ankle_swelling, episodic, residual_pigmentation, papules]
    against: [thrombocytopenia, haemoptysis, abdomen_pain]
  risks: {hepatitis_c: 3, autoimmune_disease: 2}
  ask: [palpable_purpura, new_medication, abdomen_pain]
  workup:
    first_line: [cbc, urinalysis, renal_function, esr]
    advanced: [biopsy, anca, complement, hepatitis_serology]
    decisive: [biopsy]
  picture:
    zh: 成人感染或用药一两周后，双小腿和踝部成批出现可触及的紫癜，间有血疱、结节和小溃疡，灼痛，血小板正常，活检见白细胞碎裂。
    en: A week or two after an infection or new medicine, an adult gets crops of raised purple spots on both lower legs that burn and may blister or ulcerate, with normal platelets.
igg4_related_disease:
  name: {zh: IgG4相关性疾病, en: IgG4-related disease}
  zh: [IgG4相关疾病, 米库利兹病]
  en: [mikulicz disease]
  icd10: M35.9
  specialties: [rheumatology]
  urgency: routine
  prior: {band: very_rare, peak_age: [50, 75], male: 2}
  course: [months, years]
  findings:
    usual: [raised_igg4, painless]
    often: [jaw_mass, eyelid_swelling, parotid_swelling, lymph_node_enlargement, raised_igg, symmetrical, raised_ige]
    sometimes: [pancreas_enlargement, jaundice, weight_loss, fatigue, mouth_dryness, eye_dryness, eosinophilia,
      low_complement, nasal_congestion, upper_abdomen_pain, raised_creatinine, raised_esr, low_back_pain]
    against: [high_fever, anti_ssa_positive]
  risks: {atopy: 2}
  ask: [eyelid_swelling, jaundice, weight_loss]
  workup:
    first_line: [immunoglobulins, cbc, liver_function]
    advanced: [abdominal_contrast_ct, biopsy]
    decisive: [biopsy]
  picture:
    zh: 中老年男性双侧泪腺、颌下腺无痛性肿大数月，可伴胰腺腊肠样肿大、黄疸或腹膜后纤维化，血清IgG4明显升高，活检见席纹状纤维化。
    en: An older man has months of painless firm swelling of both tear and submandibular glands, perhaps with a swollen pancreas, jaundice or retroperitoneal fibrosis, and a high serum IgG4.
