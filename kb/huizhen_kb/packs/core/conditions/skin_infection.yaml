furuncle:
  name: {zh: 疖, en: Boil}
  zh: [疖(肿|子|病)]
  en: [furuncle, furunculosis]
  icd10: L02.9
  specialties: [surgery, dermatology]
  urgency: self_care
  prior: {band: common, peak_age: [10, 60], male: 1.4}
  course: [days, weeks]
  findings:
    usual: [painful_red_nodule, pain, redness, swelling, tenderness]
    often: [pustules, local_inflammation, skin_pus, warmth]
    sometimes: [fluctuance, face_swelling, neck_mass, buttock_mass, back_mass, follicular_lesions,
      lymph_node_enlargement, mass, skin_mass, throbbing_pain, face_pain, buttock_pain, neck_pain, axilla_mass,
      progressive, episodic]
    rarely: [low_grade_fever, leukocytosis]
    against: [high_fever, multiple_pus_points]
  risks: {diabetes: 2.5, obesity: 1.5}
  ask: [fever, multiple_pus_points, fluctuance]
  workup: {advanced: [glucose, wound_culture]}
  picture:
    zh: 头面、颈背或臀部出现一个红肿疼痛的小硬结，渐呈锥形隆起，数日后顶端出现黄白色脓栓，破溃排脓后即消退，全身情况良好。
    en: A single red, tender, firm lump arises around a hair on the face, neck or buttock, comes to a yellow point over a few days and settles after discharging its core. The person otherwise feels well.
carbuncle:
  name: {zh: 痈, en: Carbuncle}
  zh: [(背|颈|项|唇)(部|)痈]
  icd10: L02.9
  specialties: [surgery]
  urgency: urgent
  prior: {band: rare, peak_age: [45, 78], male: 2}
  course: [days, weeks]
  findings:
    usual: [multiple_pus_points, local_inflammation, pain, swelling, fever, leukocytosis, tenderness]
    often: [chills, back_mass, neck_mass, warmth, skin_necrosis, hyperglycaemia, neutrophilia, back_pain, neck_pain,
      severe_pain]
    sometimes: [lymph_node_enlargement, anorexia, malaise, fluctuance, spreading_redness, raised_crp, skin_pus, redness,
      high_fever, fatigue, headache, progressive, throbbing_pain, neck_swelling]
  risks: {diabetes: 8, obesity: 1.5}
  ask: [multiple_pus_points, diabetes, fever]
  workup: {first_line: [cbc, glucose, wound_culture], advanced: [soft_tissue_ultrasound, blood_culture]}
  picture:
    zh: 中老年糖尿病患者项背部大片暗红色硬肿、疼痛，表面有多个脓头，破溃后呈蜂窝状，中央坏死塌陷，伴畏寒发热、白细胞升高。
    en: An older diabetic man has a broad, hard, dusky red and very painful swelling on the nape or back that discharges pus through several openings and sloughs in the centre, with fever and chills.
skin_abscess:
  name: {zh: 皮下脓肿, en: Skin abscess}
  zh: [(皮肤|软组织|浅表|臀部|背部)脓肿]
  en: [(cutaneous|subcutaneous|soft tissue) abscess]
  icd10: L02.9
  specialties: [surgery, emergency]
  urgency: urgent
  prior: {band: common, peak_age: [15, 65]}
  course: [days, weeks]
  findings:
    always: [pain, swelling]
    usual: [fluctuance, redness, tenderness, mass, warmth]
    often: [local_inflammation, skin_pus, leukocytosis, painful_red_nodule, progressive]
    sometimes: [fever, throbbing_pain, buttock_mass, axilla_mass, back_mass, arm_swelling, leg_swelling,
      lymph_node_enlargement, raised_crp, wound, neutrophilia, chills, malaise, constant, distending_pain, severe_pain,
      buttock_pain, thigh_mass, skin_mass, groin_mass]
  risks: {diabetes: 2, injecting_drug_use: 6, epidermoid_cyst: 3}
  ask: [fluctuance, fever, spreading_redness]
  workup:
    first_line: [soft_tissue_ultrasound, cbc]
    advanced: [wound_culture, glucose]
    decisive: [soft_tissue_ultrasound]
  picture:
    zh: 体表局部红肿热痛数日，包块渐大、跳痛，中央变软有波动感，压痛明显，可伴发热，超声见皮下液性暗区，穿刺抽出脓液。
    en: Over several days a red, hot, throbbing lump enlarges under the skin and softens in the middle. It is very tender and fluctuant, may point or leak pus, and ultrasound shows a collection.
folliculitis:
  name: {zh: 毛囊炎, en: Folliculitis}
  icd10: L73.9
  specialties: [dermatology]
  urgency: self_care
  prior: {band: common, peak_age: [15, 50], male: 1.5}
  course: [days, weeks, months]
  findings:
    always: [rash]
    usual: [follicular_lesions, pustules, papules]
    often: [itch, redness, pain, scalp_rash]
    sometimes: [back_rash, chest_rash, buttock_rash, leg_rash, face_rash, tenderness, episodic, skin_crusting, burning,
      scalp_itch, arm_rash, groin_rash, painful_red_nodule, mild_severity]
    against: [fever, comedones]
  risks: {diabetes: 1.5, steroid_use: 2}
  ask: [follicular_lesions, comedones, fever]
  workup: {advanced: [wound_culture, skin_scraping]}
  picture:
    zh: 头皮、胡须区、胸背或臀部散在红色小丘疹，顶端有小脓疱，中央有毛发穿过，轻痒微痛，出汗、剃毛后易发，数日干涸结痂。
    en: Small red bumps and pustules, each pierced by a hair, appear on the scalp, beard, trunk or thighs after shaving, sweating or a hot tub. They itch or feel slightly sore and heal in days.
cellulitis:
  name: {zh: 蜂窝织炎, en: Cellulitis}
  zh: [蜂窝组织炎, (皮肤|)软组织感染]
  en: [(skin and |)soft tissue infection]
  icd10: L03.9
  specialties: [surgery, dermatology, infection]
  urgency: urgent
  prior: {band: common, peak_age: [30, 80]}
  course: [hours, days, weeks]
  findings:
    always: [redness, swelling]
    usual: [pain, warmth, tenderness, raised_crp]
    often: [local_inflammation, leg_swelling, leg_redness, leg_pain, fever, leukocytosis, neutrophilia, wound,
      spreading_redness]
    sometimes: [chills, malaise, red_streak, lymph_node_enlargement, abrasion, foot_swelling, lower_leg_swelling,
      arm_swelling, hand_swelling, face_swelling, unilateral_leg_swelling, blister, skin_pus, insect_exposure,
      toe_web_maceration, oedema, fluctuance, distending_pain, progressive, constant, lower_leg_redness, lower_leg_pain,
      lower_leg_warmth, foot_redness, foot_pain, arm_redness, hand_redness, face_redness, fatigue, anorexia,
      erythematous_patches, tachycardia]
    rarely: [nausea, headache, rigors, high_fever]
    against: [venous_thrombus, soft_tissue_gas, bilateral_leg_oedema]
  risks: {diabetes: 2.5, obesity: 2, lymphoedema: 5, tinea_pedis: 2, immunosuppression: 2, injecting_drug_use: 3}
  ask: [spreading_redness, fever, pain_out_of_proportion, fluctuance]
  workup: {first_line: [cbc, crp, glucose], advanced: [soft_tissue_ultrasound, venous_ultrasound, blood_culture]}
  picture:
    zh: 皮肤破损后局部弥漫性红肿热痛，迅速向四周扩大，边界不清，中央色深，压痛明显，伴畏寒发热、附近淋巴结肿痛，白细胞升高。
    en: A few days after a break in the skin, one leg or arm becomes red, hot, swollen and tender, with an ill-defined edge that keeps spreading. There is often fever, a tender draining node and a raised white count.
  sources: [medquad-4-0000160-1]
erysipelas:
  name: {zh: 丹毒, en: Erysipelas}
  zh: [流火, 网状淋巴管炎]
  icd10: A46
  specialties: [dermatology, surgery, infection]
  urgency: urgent
  prior: {band: uncommon, peak_age: [40, 80]}
  course: [hours, days]
  findings:
    always: [redness]
    usual: [bright_red_plaque, swelling, warmth, pain, fever, tenderness, leukocytosis, raised_crp]
    often: [sharply_demarcated, lower_leg_redness, lower_leg_swelling, lower_leg_pain, chills, burning, high_fever,
      groin_node_enlargement, neutrophilia, erythematous_patches]
    sometimes: [face_redness, face_swelling, blister, headache, malaise, toe_web_maceration, red_streak, rigors,
      episodic, oedema, foot_swelling, sudden_onset, spreading_redness, local_inflammation, lower_leg_warmth,
      lower_leg_tenderness, lower_leg_oedema, lower_leg_rash, anorexia, fatigue, progressive]
    rarely: [nausea, vomiting]
    against: [fluctuance, venous_thrombus]
  risks: {tinea_pedis: 6, lymphoedema: 5, diabetes: 2, varicose_veins: 2}
  ask: [sharply_demarcated, fever, tinea_pedis]
  workup: {first_line: [cbc, crp], advanced: [venous_ultrasound, blood_culture]}
  picture:
    zh: 有足癣者突起畏寒高热，随后一侧小腿或面部出现鲜红色片状水肿性红斑，略隆起、边界清楚，灼热疼痛，压之褪色，腹股沟淋巴结肿痛，易复发。
    en: Abrupt chills and high fever are followed by a fiery red, shiny, raised, burning plaque with a sharp edge on one shin or the cheek. Nearby nodes are tender, and athlete's foot is a common portal.
necrotising_fasciitis:
  name: {zh: 坏死性筋膜炎, en: Necrotising fasciitis}
  zh: [坏死性软组织感染]
  en: [necrotising soft tissue infection, flesh eating]
  icd10: M72.6
  specialties: [surgery, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [40, 75], male: 1.6}
  course: [hours, days]
  findings:
    always: [pain, swelling]
    usual: [severe_pain, redness, spreading_redness, fever, leukocytosis, very_high_crp, tachycardia, tenderness]
    often: [pain_out_of_proportion, skin_necrosis, bullae, soft_tissue_gas, leg_pain, leg_swelling, wound, hypotension,
      toxic_appearance, warmth, raised_lactate, high_fever, hyponatraemia, raised_creatinine, raised_procalcitonin]
    sometimes: [numbness, confusion, foul_wound, chills, bruising, raised_ck, shock, hyperglycaemia, arm_swelling,
      skin_pus, vomiting, subcutaneous_emphysema, progressive, constant, leg_redness, abrasion, malaise, nausea,
      blister, oedema, lower_leg_pain, thigh_pain, local_inflammation, rigors, fatigue, thigh_swelling, arm_pain,
      arm_redness, lower_leg_swelling]
    rarely: [diarrhoea, oliguria]
  risks: {diabetes: 5, immunosuppression: 3, injecting_drug_use: 4, cirrhosis: 3, recent_surgery: 2, obesity: 1.5}
  ask: [pain_out_of_proportion, skin_necrosis, bullae, soft_tissue_gas, hypotension]
  workup:
    first_line: [surgical_exploration, cbc, crp, lactate, renal_function, electrolytes, blood_culture]
    advanced: [bone_ct]
    decisive: [surgical_exploration]
  picture:
    zh: 糖尿病者小伤口后肢体剧痛，程度远超皮肤表现，红肿数小时内迅速蔓延，皮肤转为紫黑、起血疱、感觉减退，皮下捻发感，渗液恶臭，高热、低血压。
    en: After a minor wound, often in a diabetic, a limb hurts far more than it looks and swelling advances by the hour. The skin turns dusky with haemorrhagic blisters, crepitus and numbness, and the patient is febrile, toxic and hypotensive.
  sources: [medquad-2-0004325-2]
gas_gangrene:
  name: {zh: 气性坏疽, en: Gas gangrene}
  zh: [梭(状芽孢杆|)菌(性|)肌坏死]
  en: [clostridial myonecrosis]
  icd10: A48.0
  specialties: [surgery, emergency, infection]
  urgency: emergency
  must_not_miss: true
  prior: {band: very_rare, peak_age: [18, 65], male: 2.5}
  course: [hours, days]
  findings:
    always: [pain, swelling]
    usual: [wound, severe_pain, soft_tissue_gas, skin_necrosis, tachycardia, fever, leukocytosis]
    often: [foul_wound, dirty_wound, bullae, distending_pain, leg_swelling, leg_pain, toxic_appearance, hypotension,
      anaemia, raised_ck, sweating, subcutaneous_emphysema]
    sometimes: [crush_injury, exposed_bone, agitation, confusion, jaundice, oliguria, pallor, high_fever, progressive,
      lower_leg_wound, lower_leg_pain, sudden_onset, constant, oedema, vomiting, tachypnoea]
  risks: {diabetes: 2, recent_surgery: 2}
  ask: [soft_tissue_gas, dirty_wound, skin_necrosis]
  workup:
    first_line: [surgical_exploration, wound_culture, cbc, limb_xray, creatine_kinase, renal_function]
    decisive: [surgical_exploration]
  picture:
    zh: 深而污染的肌肉创伤后一至四天，伤肢胀裂样剧痛、迅速肿胀，皮肤由苍白转紫黑并起水疱，伤口溢出恶臭血性液和气泡，有捻发音，脉速、烦躁，涂片见革兰阳性粗大杆菌。
    en: A day or two after a deep soiled wound there is bursting pain and rapid swelling. The skin turns bronze then black with bullae, thin foul fluid bubbles out, the tissues crackle and the patient is tachycardic and toxic.
paronychia:
  name: {zh: 甲沟炎, en: Paronychia}
  zh: [甲周(炎|脓肿)]
  icd10: L03.0
  specialties: [surgery, dermatology]
  urgency: routine
  prior: {band: common, peak_age: [10, 60]}
  course: [days, weeks]
  findings:
    always: [nail_fold_inflammation]
    usual: [pain, tenderness, finger_pain, finger_swelling]
    often: [finger_redness, skin_pus, throbbing_pain]
    sometimes: [fluctuance, toe_pain, toe_swelling, toe_redness, puncture_wound, warmth, nail_edge_embedded,
      local_inflammation, finger_tenderness, progressive, big_toe_pain, distending_pain, episodic]
    rarely: [low_grade_fever]
    against: [high_fever]
  risks: {diabetes: 1.5}
  ask: [nail_fold_inflammation, fluctuance, pulp_swelling]
  workup: {advanced: [wound_culture]}
  picture:
    zh: 拔倒刺或剪甲过深后，指甲一侧皮肤红肿疼痛，渐蔓延至甲根，出现黄白色脓点和波动感，挤压有脓，全身情况良好。
    en: After a hangnail, nail biting or a manicure, the skin along one side of a nail becomes red, swollen and sore, and a bead of pus gathers under the fold.
felon:
  name: {zh: 脓性指头炎, en: Felon}
  zh: [(化脓性|)指头炎]
  en: [pulp space infection, pyogenic flexor tenosynovitis]
  icd10: L03.0
  specialties: [surgery]
  urgency: urgent
  prior: {band: rare, peak_age: [18, 60]}
  course: [days]
  findings:
    always: [finger_pain, finger_swelling]
    usual: [pulp_swelling, throbbing_pain, finger_tenderness, finger_redness]
    often: [puncture_wound, severe_pain, night_pain, warmth, leukocytosis]
    sometimes: [fever, skin_pus, finger_restriction, fluctuance, finger_injury, malaise, finger_wound, progressive,
      constant, local_inflammation, insomnia, distending_pain, chills]
  risks: {diabetes: 2}
  ask: [pulp_swelling, throbbing_pain, puncture_wound]
  workup: {first_line: [cbc], advanced: [limb_xray, wound_culture]}
  picture:
    zh: 指尖被刺伤数日后末节指腹红肿、张力很高，剧烈跳痛，手下垂时加重，彻夜难眠，触痛明显，可伴发热和白细胞升高。
    en: Days after a splinter or prick the pad of a fingertip is tense, red and exquisitely tender, with throbbing pain that is worse when the hand hangs down and prevents sleep.
ingrown_toenail:
  name: {zh: 嵌甲, en: Ingrown toenail}
  zh: [嵌甲症]
  en: [(ingrowing|ingrown) (toenail|nail)]
  icd10: L60.0
  specialties: [surgery, dermatology]
  urgency: routine
  prior: {band: uncommon, peak_age: [12, 40], male: 1.5}
  course: [days, weeks, months, years]
  findings:
    always: [toe_pain]
    usual: [nail_edge_embedded, nail_fold_inflammation, big_toe_pain]
    often: [toe_swelling, toe_redness, walking_worse, skin_pus, episodic, toe_tenderness]
    sometimes: [bleeding, limp, big_toe_swelling, big_toe_redness, throbbing_pain, progressive, friable_red_nodule,
      local_inflammation]
    against: [fever]
  ask: [nail_edge_embedded, skin_pus, diabetes]
  picture:
    zh: 青少年穿紧鞋或修甲过短后，大脚趾甲缘长入肉中，行走挤压时疼痛，甲旁反复红肿流脓并长出肉芽。
    en: A teenager who wears tight shoes or cuts the nails short has a painful big toe where the nail edge digs into the flesh, with redness, oozing and heaped granulation tissue beside it.
impetigo:
  name: {zh: 脓疱疮, en: Impetigo}
  zh: [黄水疮, 脓疱病]
  icd10: L01.0
  specialties: [dermatology, paediatrics]
  urgency: routine
  prior: {band: uncommon, peak_age: [2, 8]}
  course: [days, weeks]
  findings:
    always: [rash]
    usual: [honey_crust, face_rash, pustules]
    often: [blister, skin_erosions, itch, weeping_skin, erythematous_patches, perioral_sores]
    sometimes: [bullae, leg_rash, arm_rash, sick_contact, lymph_node_enlargement, low_grade_fever, excoriations,
      skin_crusting, progressive, redness, skin_pus, papules, hand_rash, flaccid_bullae]
    rarely: [pain]
    against: [high_fever, mucosal_erosions]
  risks: {atopic_dermatitis: 3, daycare: 2}
  ask: [honey_crust, sick_contact, fever]
  workup: {advanced: [wound_culture]}
  picture:
    zh: 夏秋季幼儿口鼻周围及四肢出现红斑、薄壁水疱，很快变为脓疱，破后糜烂、结蜜黄色厚痂，瘙痒，抓后脓液流到之处又起新疹。
    en: A young child has red sores and thin blisters around the nose and mouth that burst and dry into honey-coloured crusts. They itch a little and spread by touch to other sites and playmates.
  sources: [medquad-4-0000503-1]
herpes_zoster:
  name: {zh: 带状疱疹, en: Herpes zoster}
  zh: [缠腰(龙|火丹), 蛇(盘|串|胆)疮]
  en: [shingles, zoster]
  icd10: B02.9
  specialties: [dermatology, neurology]
  urgency: urgent
  prior: {band: common, peak_age: [48, 85]}
  course: [days, weeks]
  findings:
    always: [pain]
    usual: [blister]
    often: [burning, sharp_pain, erythematous_patches, chest_rash, back_rash, skin_allodynia, chest_pain, back_pain,
      episodic, dermatomal_rash, grouped_vesicles]
    sometimes: [itch, electric_pain, abdomen_rash, face_rash, face_pain, headache, flank_pain, abdomen_pain,
      skin_crusting, papules, low_grade_fever, fatigue, night_pain, insomnia, numbness, lymph_node_enlargement,
      severe_pain, intercostal_pain, leg_pain, overwork, chest_burning, malaise, constant, trunk_blister, face_blister,
      redness, tenderness, progressive, shoulder_pain, neck_pain, knife_like_pain]
    rarely: [ear_blister, peripheral_facial_palsy, eye_redness, anorexia]
    against: [symmetrical, crops_of_vesicles, mucosal_erosions, skin_sloughing]
  risks: {immunosuppression: 4, cancer: 2, diabetes: 1.5, steroid_use: 2}
  ask: [dermatomal_rash, skin_allodynia, eye_redness, immunosuppression]
  workup: {advanced: [vesicle_pcr], decisive: [vesicle_pcr]}
  picture:
    zh: 中老年人一侧胸背、腰腹或头面部先有针刺、烧灼样疼痛，数日后红斑上出现成簇水疱，沿神经呈带状排列，不超过中线，衣物摩擦即痛。
    en: An older adult has burning, stabbing pain and sensitive skin on one side of the trunk or face. Days later clusters of blisters on a red base appear in a band along that dermatome, stopping at the midline.
  sources: [nhc-cp2019-130-dx, medquad-7-0000062-4]
herpes_simplex:
  name: {zh: 单纯疱疹, en: Herpes simplex of the lips and mouth}
  zh: [(口|)唇疱疹, 疱疹性(龈口炎|口炎|齿龈口腔炎)]
  en: [cold sore, herpes labialis, fever blister, herpetic gingivostomatitis]
  icd10: B00.9
  specialties: [dermatology, dental]
  urgency: self_care
  prior: {band: common, peak_age: [1, 55]}
  course: [days]
  findings:
    always: [blister]
    usual: [lip_blister, grouped_vesicles]
    often: [burning, itch, pain, skin_crusting, episodic, same_site_recurrence]
    sometimes: [fever, mouth_ulcer, mouth_pain, mouth_blister, gum_swelling, gum_redness, drooling,
      neck_node_enlargement, recent_respiratory_infection, overwork, numbness, skin_erosions, lip_swelling, face_rash,
      lip_ulcer, lip_numbness, face_blister, perioral_sores, redness, malaise, anorexia, sore_throat]
    rarely: [high_fever]
    against: [dermatomal_rash, hand_foot_rash]
  ask: [same_site_recurrence, grouped_vesicles, eye_redness]
  workup: {advanced: [vesicle_pcr], decisive: [vesicle_pcr]}
  picture:
    zh: 感冒、劳累后口唇或口角先灼痒，随即出现一簇小水疱，破溃结痂，一周左右自愈，常在原处复发；幼儿初发可有发热、牙龈红肿、满口小溃疡。
    en: Tingling at the edge of the lip after a cold, sun or stress is followed by a cluster of small blisters that crust and heal in a week, recurring at the same spot. A first attack in a toddler brings fever and sore swollen gums.
  sources: [nhc-cp2019-012-dx]
viral_warts:
  name: {zh: 病毒疣, en: Viral warts}
  zh: [寻常疣, 跖疣, 扁平疣, 瘊子]
  en: [(common|plantar|flat) wart, verruca, wart]
  icd10: B07
  specialties: [dermatology]
  urgency: self_care
  prior: {band: common, peak_age: [6, 40]}
  course: [weeks, months, years]
  findings:
    usual: [warty_papules]
    often: [hand_rash, papules, painless, progressive, skin_mass]
    sometimes: [foot_rash, foot_pain, walking_worse, face_rash, koebner_phenomenon, skin_thickening, hand_mass,
      foot_mass, tenderness, bleeding, gradual_onset, horny_core, sharply_demarcated]
    rarely: [itch]
    against: [fever, redness, blister]
  risks: {immunosuppression: 3}
  ask: [warty_papules, itch, bleeding]
  workup: {advanced: [dermoscopy]}
  picture:
    zh: 青少年手指、手背或足底长出黄豆大灰褐色丘疹，质硬、表面粗糙，逐渐增多，足底者行走压痛、削后见小黑点，面部者为肤色扁平小丘疹。
    en: A child or young adult has firm rough skin-coloured bumps on the fingers or sole that slowly multiply. They are dotted with tiny black points, interrupt the skin lines, and hurt only under pressure.
  sources: [medquad-4-0000965-1]
molluscum_contagiosum:
  name: {zh: 传染性软疣, en: Molluscum contagiosum}
  zh: [水瘊子]
  en: [molluscum]
  icd10: B08.1
  specialties: [dermatology, paediatrics]
  urgency: self_care
  prior: {band: uncommon, peak_age: [2, 12]}
  course: [weeks, months]
  findings:
    always: [papules]
    usual: [umbilicated_papules]
    often: [trunk_rash, painless, pearly_nodule]
    sometimes: [itch, face_rash, arm_rash, axilla_rash, genital_rash, swimming, sick_contact, progressive]
    against: [fever, pain]
  risks: {atopic_dermatitis: 3, hiv_infection: 5}
  ask: [umbilicated_papules, fever, immunosuppression]
  workup: {advanced: [dermoscopy]}
  picture:
    zh: 儿童躯干四肢散在米粒至绿豆大的半球形丘疹，肤色或珍珠色，有蜡样光泽，中央脐状凹陷，可挤出白色乳酪样物，逐渐增多。
    en: A well child has crops of small, shiny, dome-shaped, flesh-coloured bumps with a central dimple on the trunk and in the skin folds, spreading slowly over months.
tinea_corporis:
  name: {zh: 体癣与股癣, en: Tinea of the body or groin}
  zh: [体癣, 股癣]
  en: [ringworm, tinea (corporis|cruris), jock itch]
  icd10: B35.4
  specialties: [dermatology]
  urgency: self_care
  prior: {band: common, peak_age: [12, 60], male: 1.8}
  course: [days, weeks, months, years]
  findings:
    always: [rash]
    usual: [annular_rash, itch, skin_scaling, erythematous_patches, fungal_hyphae]
    often: [sharply_demarcated, groin_rash, papules, progressive]
    sometimes: [trunk_rash, arm_rash, leg_rash, buttock_rash, groin_itch, blister, animal_contact,
      skin_hyperpigmentation, heat_exposure_worse, face_rash, cat_contact, redness, episodic, seasonal, excoriations,
      intense_itch, abdomen_rash]
    against: [fever, silvery_scale]
  risks: {tinea_pedis: 3, diabetes: 1.5, obesity: 1.5}
  ask: [annular_rash, animal_contact, tinea_pedis]
  workup: {first_line: [skin_scraping], decisive: [skin_scraping]}
  picture:
    zh: 躯干或大腿根部瘙痒性红斑，逐渐向外扩大成环状，边缘隆起有丘疹和鳞屑，中央趋于消退，夏重冬轻，外用激素后扩大，真菌镜检见菌丝。
    en: An itchy red patch on the trunk, a limb or the groin widens into a ring with a raised scaly edge and a clearing centre, often after contact with a pet or sweating. A scraping shows branching hyphae.
  sources: [medquad-4-0000894-1]
tinea_pedis:
  name: {zh: 足癣与手癣, en: Tinea of the feet or hands}
  zh: [(手|)足癣, 手癣, 脚气, 脚癣, 香港脚]
  en: [athlete's foot, tinea (pedis|manuum)]
  icd10: B35.3
  specialties: [dermatology]
  urgency: self_care
  prior: {band: common, peak_age: [18, 65], male: 1.5}
  course: [days, weeks, months, years]
  findings:
    usual: [foot_itch, skin_scaling, toe_web_maceration, fungal_hyphae]
    often: [foot_blister, foot_rash, episodic, toe_itch]
    sometimes: [skin_fissures, skin_thickening, thickened_nails, hand_rash, weeping_skin, burning, seasonal,
      skin_erosions, hand_itch, intense_itch, redness, skin_dryness, erythematous_patches, heat_exposure_worse,
      foot_pain, deep_palm_vesicles]
    against: [fever]
  risks: {diabetes: 1.5, athlete: 2}
  ask: [toe_web_maceration, thickened_nails, spreading_redness]
  workup: {first_line: [skin_scraping], decisive: [skin_scraping]}
  picture:
    zh: 足趾缝浸渍发白、糜烂脱皮，或足底足缘起深在小水疱，瘙痒有异味，夏季加重，也可表现为足跟角化皲裂，常先单侧，真菌镜检阳性。
    en: The skin between the toes is itchy, white, soggy and cracked, or the sole peels and forms small blisters, worse with sweaty shoes and shared showers. Nails may thicken and a scraping shows fungus.
  sources: [medquad-4-0000069-1]
onychomycosis:
  name: {zh: 甲真菌病, en: Onychomycosis}
  zh: [甲癣, 灰(指|趾)甲]
  en: [tinea unguium, fungal nail, nail fungus]
  icd10: B35.1
  specialties: [dermatology]
  urgency: self_care
  prior: {band: common, peak_age: [35, 80]}
  course: [months, years]
  findings:
    always: [thickened_nails]
    usual: [fungal_hyphae]
    often: [progressive, painless, gradual_onset]
    sometimes: [toe_web_maceration, skin_scaling, foot_itch, nail_pitting, toe_deformity]
    against: [fever, silvery_scale]
  risks: {tinea_pedis: 6, diabetes: 2}
  ask: [thickened_nails, tinea_pedis, psoriasis]
  workup: {first_line: [skin_scraping], decisive: [skin_scraping]}
  picture:
    zh: 一个或数个趾甲、指甲自远端起逐渐变黄浑浊、增厚变脆，甲下堆积碎屑，缓慢波及邻甲，不痛不痒，常伴足癣，甲屑真菌检查阳性。
    en: One toenail after another slowly turns yellow, thick and crumbly from the free edge, lifting over chalky debris. It is painless, often accompanies athlete's foot, and clippings grow a dermatophyte.
tinea_capitis:
  name: {zh: 头癣, en: Tinea capitis}
  zh: [脓癣, 黄癣, 黑点癣]
  en: [scalp ringworm]
  icd10: B35.0
  specialties: [dermatology, paediatrics]
  urgency: routine
  prior: {band: rare, peak_age: [3, 11], male: 1.5}
  course: [weeks, months]
  findings:
    usual: [patchy_hair_loss, broken_hairs, skin_scaling, scalp_itch, fungal_hyphae, scalp_rash]
    often: [animal_contact]
    sometimes: [pustules, skin_crusting, scalp_mass, neck_node_enlargement, cat_contact, annular_rash, skin_pus]
  ask: [broken_hairs, skin_scaling, animal_contact]
  workup: {first_line: [skin_scraping, wood_lamp], advanced: [dermoscopy], decisive: [skin_scraping]}
  picture:
    zh: 接触猫狗的儿童头皮出现圆形灰白色鳞屑斑，瘙痒，病发在近头皮处折断、外有白鞘或呈黑点，可形成流脓的肿块，枕后淋巴结肿大。
    en: A schoolchild has itchy scaly bald patches on the scalp with hairs broken short or black dots and enlarged occipital nodes. A boggy pustular swelling may form, and plucked hairs show fungal spores.
pityriasis_versicolor:
  name: {zh: 花斑糠疹, en: Pityriasis versicolor}
  zh: [花斑癣, 汗斑]
  en: [tinea versicolor]
  icd10: B36.0
  specialties: [dermatology]
  urgency: self_care
  prior: {band: uncommon, peak_age: [15, 40], male: 1.6}
  course: [weeks, months]
  findings:
    always: [rash]
    usual: [fine_scaly_macules, skin_scaling, fungal_hyphae]
    often: [chest_rash, back_rash, trunk_rash, sweating]
    sometimes: [itch, depigmented_patches, skin_hyperpigmentation, seasonal, episodic, sharply_demarcated,
      heat_exposure_worse]
    against: [fever, pain]
  ask: [fine_scaly_macules, sweating, itch]
  workup: {first_line: [skin_scraping, wood_lamp], decisive: [skin_scraping]}
  picture:
    zh: 多汗青年夏季胸背、颈肩出现多数圆形淡褐色或淡白色斑，可融合，表面有细薄糠状鳞屑，微痒，冬轻夏重，镜检见短菌丝和成簇孢子。
    en: In warm weather a young adult notices many pale or tan, finely scaling spots merging over the chest, back and shoulders that fail to tan. A scraping shows short hyphae among clusters of spores.
scabies:
  name: {zh: 疥疮, en: Scabies}
  icd10: B86
  specialties: [dermatology]
  urgency: routine
  prior: {band: uncommon, peak_age: [5, 80]}
  course: [days, weeks, months]
  findings:
    always: [itch]
    usual: [night_itch, papules, intense_itch]
    often: [household_itch, burrows, excoriations, wrist_rash, abdomen_rash, genital_rash, whole_body_itch,
      finger_web_rash]
    sometimes: [blister, axilla_rash, groin_rash, scrotum_mass, trunk_rash, skin_crusting, sick_contact, pustules,
      insomnia, buttock_rash, hand_rash, whole_body_rash, arm_rash, leg_rash, night_worse, progressive, genital_itch,
      itchy_nodules]
    against: [fever, face_rash]
  risks: {crowded_living: 4, care_home: 4}
  ask: [night_itch, household_itch, finger_web_rash, burrows]
  workup: {first_line: [skin_scraping, dermoscopy], decisive: [skin_scraping]}
  picture:
    zh: 集体生活者全身剧痒、夜间尤甚，指缝、腕屈侧、脐周和外阴有针头大丘疹、丘疱疹及隧道，阴囊有结节，头面部完好，同住者有相同症状。
    en: Intense itching, worst at night, affects several people in a household. Scratched papules and fine burrows lie in the finger webs, wrists, waistline and genitals while the head is spared.
  sources: [medquad-4-0000794-1]
pressure_ulcer:
  name: {zh: 压疮, en: Pressure ulcer}
  zh: [褥疮, 压力性(损伤|溃疡)]
  en: [(pressure|bed) sore, bedsore, decubitus ulcer, pressure injury]
  icd10: L89.9
  specialties: [surgery, dermatology]
  urgency: routine
  prior: {band: uncommon, peak_age: [65, 95]}
  course: [days, weeks, months]
  findings:
    always: [ulcer]
    usual: [pressure_point_sore]
    often: [skin_necrosis, redness, non_healing_skin_ulcer, hypoalbuminaemia, wound]
    sometimes: [skin_pus, foul_wound, fever, pain, buttock_pain, heel_pain, blister, anaemia, urinary_incontinence,
      sinus_tract, eschar, anorexia, fatigue, weight_loss, raised_crp, leukocytosis, progressive, foot_ulcer, swelling]
  risks: {immobility: 25, care_home: 4, spinal_cord_injury: 10, diabetes: 1.5}
  ask: [immobility, pressure_point_sore, fever]
  workup: {first_line: [cbc, crp, liver_function], advanced: [wound_culture, joint_mri]}
  picture:
    zh: 长期卧床或截瘫者骶尾部、髋部或足跟皮肤持续发红、起疱，继而破溃发黑，形成深达肌肉骨面的溃疡，有渗液和臭味，经久不愈。
    en: A bedbound or paralysed person develops persistent redness over the sacrum, hip or heel that blisters and breaks down into a deep ulcer with black slough and discharge.
  sources: [medquad-4-0000747-1]
head_lice:
  name: {zh: 头虱病, en: Head lice}
  zh: [头虱]
  en: [pediculosis capitis]
  icd10: B85.0
  specialties: [dermatology, paediatrics]
  urgency: self_care
  prior: {band: uncommon, peak_age: [3, 12], male: 0.4}
  course: [days, weeks]
  findings:
    usual: [nits, scalp_itch, itch]
    often: [excoriations, sick_contact]
    sometimes: [household_itch, scalp_rash, papules, night_itch, skin_crusting, neck_node_enlargement, insomnia,
      intense_itch]
    against: [fever, patchy_hair_loss]
  risks: {daycare: 2, crowded_living: 3}
  ask: [nits, household_itch, patchy_hair_loss]
  workup: {advanced: [dermoscopy], decisive: [dermoscopy]}
  picture:
    zh: 学龄女童头皮瘙痒，耳后和枕部最重，发干上牢牢黏附灰白色虫卵，可梳出活虫，有抓痕血痂，同学或家人也痒。
    en: A schoolchild keeps scratching the head, mostly behind the ears and at the nape. Tiny white eggs are stuck firmly to the hairs and classmates have the same itch.
  sources: [medquad-4-0000425-1]
pubic_lice:
  name: {zh: 阴虱病, en: Pubic lice}
  zh: [阴虱]
  en: [pediculosis pubis, crab lice]
  icd10: B85.3
  specialties: [dermatology]
  urgency: routine
  prior: {band: rare, peak_age: [18, 45]}
  course: [days, weeks]
  findings:
    always: [itch]
    usual: [pubic_itch, nits]
    often: [night_itch, excoriations, intense_itch]
    sometimes: [household_itch, papules, genital_rash, groin_itch, skin_crusting, vulva_itch]
    against: [fever, vagina_discharge]
  risks: {risky_sex: 6}
  ask: [nits, risky_sex, household_itch]
  workup: {first_line: [dermoscopy], advanced: [syphilis_serology, hiv_test], decisive: [dermoscopy]}
  picture:
    zh: 性接触后数周阴毛区剧痒，夜间为甚，毛根附有灰褐色小虫和虫卵，内裤上见铁锈色小点，皮肤有抓痕和青灰色斑，伴侣同患。
    en: Weeks after a new sexual partner, the pubic hair area itches badly at night, with tiny crawling insects and eggs on the hairs and rusty specks in the underwear.
staphylococcal_scalded_skin:
  name: {zh: 葡萄球菌性烫伤样皮肤综合征, en: Staphylococcal scalded skin syndrome}
  zh: [烫伤样皮肤综合征]
  en: [scalded skin syndrome, SSSS]
  icd10: L00
  specialties: [dermatology, paediatrics]
  urgency: emergency
  must_not_miss: true
  prior: {band: very_rare, peak_age: [0, 5]}
  course: [hours, days]
  findings:
    always: [rash]
    usual: [redness, skin_sloughing, nikolsky_sign, fever, tenderness]
    often: [radial_perioral_crusts, flaccid_bullae, infant_crying, whole_body_rash, skin_fold_rash, skin_erosions]
    sometimes: [perioral_sores, eye_discharge, skin_scaling, blister, face_swelling, leukocytosis, anorexia,
      dehydration, recent_respiratory_infection, pain, progressive]
    against: [mucosal_erosions, target_lesions]
  ask: [nikolsky_sign, mucosal_erosions, new_medication]
  workup: {first_line: [cbc, crp, electrolytes, wound_culture], advanced: [blood_culture, biopsy]}
  picture:
    zh: 婴幼儿发热哭闹，口周眼周发红，一两天内遍及全身，皮肤触痛，起松弛大疱，稍擦即大片剥脱如烫伤，口周放射状皲裂，口腔黏膜完好。
    en: A feverish, miserable infant has tender red skin that starts on the face and in the folds, wrinkles and peels like a scald, with crusting around the mouth and a healthy mouth lining.
eczema_herpeticum:
  name: {zh: 疱疹性湿疹, en: Eczema herpeticum}
  zh: [(kaposi|卡波西)水痘样疹]
  en: [kaposi varicelliform eruption]
  icd10: B00.0
  specialties: [dermatology, paediatrics]
  urgency: emergency
  must_not_miss: true
  prior: {band: very_rare, peak_age: [0.5, 30], requires: [atopic_dermatitis, eczema, atopy]}
  course: [days]
  findings:
    always: [rash]
    usual: [blister, fever, punched_out_erosions, face_rash]
    often: [pain, grouped_vesicles, malaise, skin_crusting, lymph_node_enlargement, progressive]
    sometimes: [itch, umbilicated_pustules, pustules, weeping_skin, high_fever, sudden_onset, eyelid_swelling,
      eye_redness, lip_blister, anorexia, antibiotic_failure]
    against: [dermatomal_rash]
  risks: {atopic_dermatitis: 10, eczema: 5}
  ask: [punched_out_erosions, atopic_dermatitis, eye_redness]
  workup: {first_line: [vesicle_pcr, wound_culture, cbc], advanced: [slit_lamp], decisive: [vesicle_pcr]}
  picture:
    zh: 特应性皮炎患儿接触唇疱疹者后，面颈原有皮损上突然密集出现大小一致的脐凹状水疱、脓疱和凿孔状糜烂，疼痛，高热，淋巴结肿大。
    en: A child's eczema suddenly becomes painful, with fever and spreading clusters of identical small blisters and punched-out sores on the face and neck, after contact with a cold sore.
acute_lymphangitis:
  name: {zh: 急性淋巴管炎, en: Acute lymphangitis}
  zh: [管状淋巴管炎, 红丝疔]
  en: [lymphangitis]
  icd10: L03.9
  specialties: [surgery, dermatology]
  urgency: urgent
  prior: {band: rare, peak_age: [10, 65]}
  course: [hours, days]
  findings:
    usual: [red_streak, pain, tenderness]
    often: [fever, wound, lymph_node_enlargement, lymph_node_tenderness, leukocytosis, swelling]
    sometimes: [chills, malaise, headache, anorexia, arm_pain, leg_pain, puncture_wound, abrasion, local_inflammation,
      axillary_node_enlargement, groin_node_enlargement, warmth, raised_crp, insect_exposure]
    against: [venous_thrombus]
  risks: {tinea_pedis: 3, diabetes: 2}
  ask: [red_streak, wound, fever]
  workup: {first_line: [cbc, crp], advanced: [wound_culture, blood_culture]}
  picture:
    zh: 手足小伤口感染后，沿肢体向近端出现一条或数条红线，硬而压痛，腋窝或腹股沟淋巴结肿痛，伴畏寒发热、乏力。
    en: A day or two after an infected cut on the hand or foot, a tender red line runs up the limb to sore glands in the armpit or groin, with fever and chills.
leprosy:
  name: {zh: 麻风, en: Leprosy}
  zh: [麻风病]
  en: [(hansen|hansen's) disease]
  icd10: A30.9
  specialties: [dermatology, infection]
  urgency: routine
  prior: {band: very_rare, peak_age: [20, 60], male: 1.8}
  course: [months, years]
  findings:
    usual: [rash, anaesthetic_patch, thickened_nerves, numbness]
    often: [fine_scaly_macules, erythematous_patches, hand_numbness, foot_numbness, absent_sweating]
    sometimes: [claw_hand, foot_drop, hand_wasting, foot_ulcer, skin_mass, hair_loss, nasal_congestion, epistaxis,
      annular_rash, painless, face_rash, progressive]
    against: [itch, fungal_hyphae]
  risks: {tropical_travel: 4}
  ask: [anaesthetic_patch, thickened_nerves, tropical_travel]
  workup: {first_line: [neurological_examination, skin_scraping], advanced: [biopsy, emg], decisive: [biopsy]}
  picture:
    zh: 来自流行区者皮肤有多年的浅色或红色斑，局部感觉丧失、闭汗、毳毛脱落，耳大神经或尺神经粗大，手足麻木、爪形手，皮肤涂片查到抗酸杆菌。
    en: A person from an endemic region has long-standing pale or red patches that have lost feeling and sweating, thickened nerves, and numb hands or feet with unnoticed burns and ulcers.
  sources: [medquad-2-0002725-1]
