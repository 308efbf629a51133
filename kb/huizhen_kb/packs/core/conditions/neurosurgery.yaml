glioma:
  name: {zh: 脑胶质瘤, en: Glioma}
  zh: [胶质瘤, 胶质母细胞瘤, 星形细胞瘤]
  en: [glioblastoma, astrocytoma, oligodendroglioma]
  parents: [brain_tumour]
  icd10: C71.9
  specialties: [neurosurgery, oncology]
  urgency: urgent
  prior: {band: uncommon, peak_age: [30, 72], male: 1.4}
  course: [days, weeks, months, years]
  findings:
    always: [brain_mass]
    usual: [progressive, brain_oedema, infiltrating_brain_mass]
    often: [seizure, vomiting, nausea, hemiparesis, papilloedema, midline_shift, ring_enhancing_lesion, headache]
    sometimes: [morning_worse, personality_change, memory_loss, cognitive_decline, aphasia, dizziness, blurred_vision,
      focal_seizure, projectile_vomiting, pathological_reflex, hemisensory_loss, unsteady_gait, drowsiness, hemianopia,
      distending_pain, limb_weakness, limb_numbness, generalised_seizure, loss_of_consciousness, dysarthria, fatigue,
      confusion, episodic, dull_pain, constant, gradual_onset, facial_droop, lying_worse, raised_intracranial_pressure,
      cough_headache]
    rarely: [diplopia, anorexia, weight_loss, irritability]
    against: [fever, dural_based_mass]
  ask: [morning_worse, seizure, hemiparesis, papilloedema]
  workup: {first_line: [neurological_examination, head_ct, brain_mri], advanced: [biopsy], decisive: [biopsy]}
  picture:
    zh: 成人数周至数月头痛进行性加重，清晨明显，伴呕吐、视乳头水肿，新发癫痫、一侧肢体逐渐无力或性格记忆改变，磁共振见脑实质内边界不清的占位，不均匀或花环样强化，周围水肿、中线移位。
    en: An adult has weeks to months of worsening morning headache and vomiting, with a first seizure, creeping one-sided weakness or a change in personality or speech. MRI shows an ill-defined, irregularly enhancing mass within the hemisphere, with necrosis, oedema and midline shift.
  sources: [nhc-cp2019-147-dx]
meningioma:
  name: {zh: 脑膜瘤, en: Meningioma}
  parents: [brain_tumour]
  icd10: D32.9
  specialties: [neurosurgery]
  urgency: routine
  prior: {band: uncommon, peak_age: [42, 75], male: 0.45}
  course: [days, weeks, months, years]
  findings:
    always: [brain_mass]
    usual: [dural_based_mass]
    often: [headache, dizziness, progressive, gradual_onset, brain_oedema]
    sometimes: [seizure, focal_seizure, hemiparesis, visual_loss, memory_loss, personality_change, papilloedema, nausea,
      vomiting, limb_numbness, leg_weakness, episodic, found_on_screening, distending_pain, dull_pain, blurred_vision,
      limb_weakness, unsteady_gait, generalised_seizure, midline_shift, fatigue]
    rarely: [loss_of_smell, proptosis, hearing_loss, tinnitus, face_numbness, speech_disturbance, diplopia,
      loss_of_consciousness]
    against: [fever]
  risks: {radiotherapy: 3}
  ask: [seizure, hemiparesis, visual_loss]
  workup: {first_line: [head_ct, brain_mri], decisive: [brain_mri]}
  picture:
    zh: 中年女性多年轻度头痛头晕，或出现局灶性癫痫、缓慢加重的肢体无力、视力嗅觉下降，也可体检偶然发现，影像见宽基底附着于硬膜、边界清楚、均匀明显强化的肿块，有脑膜尾征和钙化。
    en: A middle-aged woman has a long history of mild headache, focal seizures or very slowly advancing weakness or visual loss, or is scanned by chance. A well-defined, evenly enhancing mass sits broadly on the dura, with a dural tail and calcification.
  sources: [nhc-cp2019-146-dx]
brain_metastasis:
  name: {zh: 脑转移瘤, en: Brain metastases}
  zh: [脑转移(癌|), 颅内转移(瘤|), 脑继发恶性肿瘤]
  en: [(brain|cerebral) metastasis, cerebral metastases]
  parents: [brain_tumour, cancer]
  icd10: C79.3
  specialties: [oncology, neurosurgery]
  urgency: urgent
  prior: {band: uncommon, peak_age: [48, 78]}
  course: [days, weeks, months]
  findings:
    always: [brain_mass]
    usual: [multiple_brain_masses, brain_oedema, progressive]
    often: [vomiting, nausea, hemiparesis, ring_enhancing_lesion, dizziness, headache]
    sometimes: [seizure, confusion, unsteady_gait, ataxia, aphasia, memory_loss, papilloedema, weight_loss, cough,
      lung_mass, morning_worse, fatigue, blurred_vision, midline_shift, limb_weakness, limb_numbness, anorexia,
      drowsiness, personality_change, cognitive_decline, dysarthria, focal_seizure, distending_pain, constant]
    rarely: [diplopia, haemoptysis, facial_droop]
  risks: {cancer: 15, lung_cancer: 25, breast_cancer: 10, melanoma: 15, smoking: 2}
  ask: [cancer, seizure, hemiparesis, weight_loss]
  workup: {first_line: [head_ct, brain_mri, chest_ct], advanced: [pet_ct], decisive: [brain_mri]}
  picture:
    zh: 肺癌、乳腺癌等肿瘤患者数周内头痛、呕吐逐渐加重，伴肢体无力、行走不稳、抽搐或精神改变，增强磁共振见皮髓质交界处多发结节或环形强化灶，病灶小而水肿大。
    en: A person with lung, breast or kidney cancer or melanoma develops worsening headache, vomiting, weakness, unsteadiness, confusion or seizures over weeks. MRI shows several round enhancing lesions at the grey-white junction with oedema out of proportion to their size.
vestibular_schwannoma:
  name: {zh: 听神经瘤, en: Vestibular schwannoma}
  zh: [听神经鞘瘤, 前庭神经鞘(膜|)瘤]
  en: [acoustic neuroma]
  icd10: D33.3
  specialties: [neurosurgery, ent]
  urgency: routine
  prior: {band: rare, peak_age: [35, 68]}
  course: [weeks, months, years]
  findings:
    always: [cerebellopontine_mass]
    usual: [one_sided_hearing_loss, tinnitus, progressive, sensorineural_hearing_loss]
    often: [unsteady_gait, dizziness, gradual_onset, poor_speech_discrimination]
    sometimes: [face_numbness, reduced_corneal_reflex, headache, ataxia, nystagmus, vertigo, facial_droop, ear_fullness,
      brain_mass, constant, painless, taste_change]
    rarely: [nausea, vomiting, bulbar_palsy, blurred_vision, sudden_hearing_loss, ventricular_enlargement]
    against: [ear_discharge, fever, conductive_hearing_loss]
  ask: [one_sided_hearing_loss, face_numbness, unsteady_gait]
  workup: {first_line: [audiometry], advanced: [brain_mri], decisive: [brain_mri]}
  picture:
    zh: 中年人一侧耳鸣、听力数年间进行性下降，接电话听不清，渐有头晕、行走不稳、同侧面部麻木和角膜反射减退，磁共振见桥小脑角区强化肿块及内听道扩大。
    en: A middle-aged adult has slowly progressive hearing loss and tinnitus in one ear, with poor word recognition and mild imbalance, and later numbness of that side of the face. MRI shows an enhancing mass running from the internal auditory canal into the cerebellopontine angle.
  sources: [medquad-4-0000006-1]
craniopharyngioma:
  name: {zh: 颅咽管瘤, en: Craniopharyngioma}
  parents: [brain_tumour]
  icd10: D44.4
  specialties: [neurosurgery, endocrinology]
  urgency: routine
  prior: {band: very_rare, peak_age: [5, 60]}
  course: [weeks, months, years]
  findings:
    usual: [suprasellar_calcified_cyst, headache, visual_loss]
    often: [bitemporal_hemianopia, thirst, delayed_bone_age, progressive, vomiting, low_gonadotrophins, short_stature,
      polyuria]
    sometimes: [amenorrhoea, weight_gain, fatigue, papilloedema, optic_disc_pallor, ventricular_enlargement,
      low_growth_hormone, nausea, dizziness, blurred_vision, memory_loss, low_libido, drowsiness, cold_intolerance,
      pituitary_mass, morning_worse, gradual_onset]
  ask: [bitemporal_hemianopia, thirst, short_stature]
  workup: {first_line: [brain_mri, perimetry, sex_hormones, cortisol], advanced: [head_ct], decisive: [brain_mri]}
  picture:
    zh: 儿童身材矮小、性发育迟缓、多饮多尿，或成人闭经乏力，伴逐渐加重的头痛、视力下降和双颞侧偏盲，影像见鞍上囊实性肿块及蛋壳样钙化。
    en: A child with slow growth, delayed puberty, thirst and polyuria, or an adult with pituitary failure, has worsening headache and loss of the outer visual fields. Imaging shows a partly cystic, calcified mass above the sella pressing on the chiasm.
  sources: [medquad-2-0001640-2]
pituitary_apoplexy:
  name: {zh: 垂体卒中, en: Pituitary apoplexy}
  zh: [垂体瘤卒中]
  icd10: "E23.6"
  specialties: [neurosurgery, endocrinology, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: very_rare, peak_age: [35, 70], male: 1.6}
  course: [sudden, hours, days]
  findings:
    always: [headache, pituitary_mass]
    usual: [sudden_onset, severe_pain, visual_loss]
    often: [vomiting, nausea, bitemporal_hemianopia, diplopia, ophthalmoplegia, low_cortisol, ptosis]
    sometimes: [thunderclap_headache, hypotension, hyponatraemia, drowsiness, neck_rigidity, fever, eye_pain,
      forehead_pain, blurred_vision, third_nerve_palsy, photophobia, fatigue, dizziness, confusion, severe_visual_loss,
      anorexia]
  risks: {pituitary_adenoma: 30, anticoagulant_use: 2}
  ask: [bitemporal_hemianopia, ophthalmoplegia, hypotension]
  workup: {first_line: [head_ct, cortisol, electrolytes], advanced: [pituitary_mri], decisive: [pituitary_mri]}
  picture:
    zh: 垂体瘤患者突发剧烈额部或眶后头痛、呕吐，视力急剧下降、视野缺损，眼睑下垂、复视，可有低血压、低钠和意识障碍，影像见鞍区肿块内出血。
    en: A sudden severe headache behind the eyes with vomiting is accompanied by rapidly failing vision, loss of the temporal fields, ptosis and double vision. Blood pressure and sodium may fall from cortisol lack, and imaging shows bleeding into a sellar mass.
spinal_tumour:
  name: {zh: 椎管内肿瘤, en: Intraspinal tumour}
  zh: [脊髓肿瘤, 脊膜瘤, 椎管内神经鞘瘤]
  en: [spinal (cord |)tumour, spinal meningioma]
  icd10: D33.4
  specialties: [neurosurgery]
  urgency: urgent
  prior: {band: rare, peak_age: [25, 65]}
  course: [weeks, months, years]
  findings:
    always: [intraspinal_mass]
    usual: [progressive, limb_numbness, back_pain]
    often: [leg_weakness, night_worse, hyperreflexia, pathological_reflex, sensory_level, cord_compression_imaging,
      gradual_onset, radiation]
    sometimes: [paraparesis, girdle_sensation, coughing_worse, lying_worse, sphincter_disturbance, unsteady_gait,
      increased_tone, neck_pain, leg_pain, csf_raised_protein, low_back_pain, leg_numbness, arm_numbness, arm_pain,
      arm_weakness, night_pain, voiding_difficulty, constipation, proprioception_loss, back_tenderness, dull_pain]
    against: [fever]
  ask: [sensory_level, night_worse, sphincter_disturbance]
  workup: {first_line: [neurological_examination, spine_mri], decisive: [spine_mri]}
  picture:
    zh: 数月来固定部位的神经根痛，夜间平卧及咳嗽时加重，随后一侧至双侧下肢麻木无力自下而上发展，可呈脊髓半切表现，晚期大小便障碍，磁共振见椎管内强化肿块压迫脊髓。
    en: Months of root pain at one level, worse at night and on coughing, are followed by slowly advancing numbness and spastic weakness of one leg and then both, and late bladder trouble. MRI shows an enhancing mass inside the spinal canal.
spinal_cord_injury:
  name: {zh: 脊髓损伤, en: Spinal cord injury}
  zh: [(颈|胸)髓损伤, 颈脊髓损伤, 脊髓震荡]
  en: [cord injury, central cord syndrome]
  icd10: T09.3
  specialties: [orthopaedics, neurosurgery, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [18, 68], male: 3, requires: [injury, fall, traffic_accident, fall_from_height]}
  course: [sudden, hours, days]
  findings:
    usual: [injury, sensory_level, limb_numbness, cord_signal, limb_weakness]
    often: [quadriparesis, paraparesis, neck_pain, back_pain, sphincter_disturbance, urinary_retention, hyporeflexia,
      fall_from_height, traffic_accident, back_fracture, cord_compression_imaging, reduced_tone]
    sometimes: [neck_fracture, neck_injury, neck_tenderness, back_tenderness, neck_restriction, fall, hypotension,
      bradycardia, dyspnoea, lax_anus, pathological_reflex, hand_numbness, arm_numbness, arm_weakness, arm_pain,
      hand_weakness, restriction, low_back_pain, head_injury, headache, perineum_numbness, sudden_onset, hyperreflexia]
    rarely: [loss_of_consciousness, abdomen_distension, dizziness]
  ask: [sensory_level, urinary_retention, neck_pain, dyspnoea]
  workup: {first_line: [neurological_examination, bone_ct, spine_mri], decisive: [spine_mri]}
  picture:
    zh: 高处坠落、车祸或摔倒后颈背部疼痛，当即四肢或双下肢瘫痪，损伤平面以下感觉消失，腱反射消失，尿潴留，高位者呼吸费力、血压低而心率慢，磁共振见脊髓受压及水肿信号。
    en: After a fall, dive or crash there is neck or back pain with immediate paralysis and numbness of the legs or all four limbs, a sensory level and retention. High lesions add weak breathing and hypotension with a slow pulse.
  sources: [medquad-6-0000258-1]
normal_pressure_hydrocephalus:
  name: {zh: 正常压力脑积水, en: Normal pressure hydrocephalus}
  zh: [正常(颅压|压力性)脑积水, 交通性脑积水]
  en: [NPH]
  icd10: G91.2
  specialties: [neurosurgery, neurology]
  urgency: routine
  prior: {band: rare, peak_age: [62, 88]}
  course: [months, years]
  findings:
    always: [ventricular_enlargement]
    usual: [cognitive_decline, urinary_incontinence, shuffling_gait, progressive, memory_loss, unsteady_gait]
    often: [frequent_falls, urinary_urgency, gradual_onset]
    sometimes: [flat_affect, bradykinesia, leg_weakness, dizziness, poor_concentration, urinary_frequency,
      psychomotor_slowing, confusion, small_vessel_changes, fatigue, loss_of_self_care, personality_change]
    rarely: [headache]
    against: [papilloedema, rest_tremor, csf_raised_pressure]
  risks: {subarachnoid_haemorrhage: 5, meningitis: 3}
  ask: [shuffling_gait, urinary_incontinence, cognitive_decline]
  workup: {first_line: [cognitive_testing, brain_mri], advanced: [lumbar_puncture], decisive: [lumbar_puncture]}
  picture:
    zh: 老年人先出现步态障碍，步基宽、步幅小、双脚像粘在地上，继而反应迟钝、记忆下降和尿急尿失禁，影像见脑室扩大与脑沟不成比例，腰穿压力正常，放液后步态改善。
    en: An elderly person first develops a slow, broad, shuffling gait with the feet seeming stuck to the floor, then urinary incontinence and mental slowing. The ventricles are enlarged out of proportion to the sulci, and walking improves after spinal fluid is drained.
  sources: [medquad-6-0000155-1]
hemifacial_spasm:
  name: {zh: 面肌痉挛, en: Hemifacial spasm}
  zh: [面肌抽搐症]
  icd10: G51.3
  specialties: [neurosurgery, neurology]
  urgency: routine
  prior: {band: uncommon, peak_age: [42, 70], male: 0.55}
  course: [weeks, months, years]
  findings:
    always: [facial_twitching]
    usual: [episodic]
    often: [emotion_worse, progressive, gradual_onset, self_limiting, painless]
    sometimes: [tinnitus, facial_droop, overwork, lasts_seconds, face_tightness, life_stress, anxiety, insomnia,
      lasts_minutes, tearing]
    rarely: [headache, hearing_loss]
    against: [loss_of_consciousness, face_pain, limb_weakness]
  ask: [facial_twitching, face_pain, loss_of_consciousness]
  workup: {first_line: [neurological_examination], advanced: [brain_mri, emg]}
  picture:
    zh: 中年女性一侧眼睑阵发性不自主跳动，数月至数年间逐渐扩展到同侧面颊和口角，紧张、疲劳、说话时加重，严重时睁眼困难，神志清楚，磁共振见血管压迫面神经根部。
    en: A middle-aged woman has bouts of painless involuntary twitching that began around one eye and over months spread to the cheek and mouth on that side. Stress and tiredness worsen it, and MRI shows a vessel loop touching the facial nerve.
  sources: [medquad-6-0000145-1]
concussion:
  name: {zh: 脑震荡, en: Concussion}
  zh: [轻型(闭合性|)颅脑损伤]
  en: [mild traumatic brain injury, concussed]
  icd10: S06.0
  specialties: [neurosurgery, emergency]
  urgency: urgent
  prior:
    band: common
    peak_age: [5, 65]
    male: 1.6
    requires: [injury, fall, traffic_accident, direct_blow, sports_injury]
  course: [sudden, hours, days]
  findings:
    always: [head_injury]
    usual: [headache, dizziness]
    often: [loss_of_consciousness, event_amnesia, nausea, fall, traffic_accident]
    sometimes: [vomiting, confusion, poor_concentration, memory_loss, fatigue, photophobia, blurred_vision, insomnia,
      irritability, tinnitus, scalp_bruising, scalp_wound, sports_injury, direct_blow, neck_pain, unsteady_gait,
      head_bruising, head_wound, scalp_tenderness, scalp_mass, swelling, abrasion, drowsiness, phonophobia,
      depersonalisation, repetitive_questioning, distending_pain, dull_pain, face_injury, bleeding]
    rarely: [palpitations, pallor, anxiety, disorientation]
    against: [intracranial_blood, focal_deficit, anisocoria, lucid_interval, pathological_reflex, meningeal_signs]
  ask: [loss_of_consciousness, event_amnesia, vomiting, anticoagulant_use]
  workup: {first_line: [neurological_examination], advanced: [head_ct]}
  picture:
    zh: 头部受伤后当即短暂意识丧失，数分钟至半小时内清醒，对受伤经过回忆不起，随后头痛、头晕、恶心、注意力差，神志清楚，瞳孔等大，四肢活动及头颅CT均正常。
    en: A blow to the head causes a brief loss of consciousness or a dazed spell, with a gap in memory for the event. Headache, dizziness, nausea, light sensitivity and poor concentration follow, while the neurological examination and CT are normal.
  sources: [medquad-4-0000228-1]
cerebral_contusion:
  name: {zh: 脑挫裂伤, en: Cerebral contusion}
  zh: [脑挫伤, (创伤|外伤)性(脑内血肿|蛛网膜下腔出血)]
  en: [brain contusion, traumatic subarachnoid haemorrhage]
  icd10: S06.2
  specialties: [neurosurgery, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: uncommon, peak_age: [15, 75], male: 2.3, requires: [injury, fall, traffic_accident, direct_blow]}
  course: [sudden, hours, days]
  findings:
    always: [head_injury, contusion_imaging]
    usual: [headache, altered_consciousness]
    often: [vomiting, nausea, loss_of_consciousness, traffic_accident, event_amnesia, brain_oedema, subarachnoid_blood,
      dizziness, scalp_bruising, agitation]
    sometimes: [coma, drowsiness, hemiparesis, aphasia, seizure, neck_rigidity, pathological_reflex, head_fracture,
      fall, fall_from_height, scalp_wound, csf_bloody, parenchymal_haematoma, midline_shift, confusion, head_bruising,
      head_wound, bleeding, direct_blow, abrasion, swelling, constant, unreactive_pupil, leukocytosis,
      crescent_collection, face_injury, eye_bruising]
    rarely: [epistaxis, ear_bleeding, anisocoria, urinary_incontinence, abnormal_behaviour]
  ask: [altered_consciousness, vomiting, hemiparesis, anisocoria]
  workup: {first_line: [head_ct, neurological_examination, coagulation], advanced: [brain_mri], decisive: [head_ct]}
  picture:
    zh: 车祸或坠落头部受伤后立即昏迷超过半小时，醒后持续头痛、呕吐、烦躁，可有偏瘫、失语、抽搐和颈抵抗，CT见额颞叶点片状高低混杂密度影及周围水肿，常在着力点对侧。
    en: A forceful head injury is followed by prolonged unconsciousness or confusion, persistent headache, vomiting and restlessness, sometimes with weakness or seizures. CT shows patchy mixed-density bleeding and swelling in the frontal and temporal poles, often opposite the point of impact.
diffuse_axonal_injury:
  name: {zh: 弥漫性轴索损伤, en: Diffuse axonal injury}
  zh: [原发性脑干损伤]
  icd10: S06.2
  specialties: [neurosurgery, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [15, 55], male: 2.5, requires: [injury, traffic_accident, fall_from_height]}
  course: [sudden, hours, days]
  findings:
    always: [head_injury, coma]
    usual: [traffic_accident, shear_haemorrhages, pathological_reflex]
    often: [cushing_response, increased_tone, unreactive_pupil, constant, brain_oedema]
    sometimes: [anisocoria, subarachnoid_blood, vomiting, fall_from_height, fever, gaze_deviation,
      loss_of_consciousness, agitation, scalp_bruising, scalp_wound, tachycardia, hyperreflexia, seizure,
      urinary_incontinence, contusion_imaging, abrasion]
    against: [lucid_interval, lentiform_collection]
  ask: [coma, lucid_interval, anisocoria]
  workup: {first_line: [head_ct], advanced: [brain_mri], decisive: [brain_mri]}
  picture:
    zh: 高速车祸中头部受旋转暴力，伤后立即并持续深昏迷，瞳孔多变，去大脑强直，双侧病理征阳性，CT改变轻微而与昏迷程度不符，磁共振见胼胝体、脑干及灰白质交界多发点状出血。
    en: After a high-speed crash the patient is comatose from the moment of impact and stays so, with extensor posturing. CT looks surprisingly mild, while MRI shows many tiny haemorrhages at the grey-white junction, corpus callosum and brainstem.
extradural_haematoma:
  name: {zh: 硬膜外血肿, en: Extradural haematoma}
  zh: [硬脑膜外血肿, 硬(脑|)膜外出血]
  en: [epidural (haematoma|haemorrhage), extradural haemorrhage]
  icd10: S06.4
  specialties: [neurosurgery, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: uncommon, peak_age: [10, 50], male: 3, requires: [injury, fall, traffic_accident, direct_blow]}
  course: [sudden, hours, days]
  findings:
    always: [head_injury, lentiform_collection]
    usual: [headache, head_fracture]
    often: [lucid_interval, loss_of_consciousness, anisocoria, hemiparesis, scalp_bruising, nausea, midline_shift,
      progressive, pathological_reflex, coma, unreactive_pupil, traffic_accident, altered_consciousness, vomiting]
    sometimes: [drowsiness, agitation, bradycardia, high_blood_pressure, cushing_response, fall, direct_blow,
      temple_pain, projectile_vomiting, dizziness, slow_breathing, fall_from_height, severe_pain, scalp_wound,
      head_bruising, swelling, skull_depression, confusion, event_amnesia, bleeding, scalp_tenderness, sports_injury,
      contusion_imaging]
    rarely: [seizure, ear_bleeding]
    against: [crescent_collection]
  ask: [lucid_interval, anisocoria, vomiting, hemiparesis]
  workup: {first_line: [head_ct, coagulation, blood_group], decisive: [head_ct]}
  picture:
    zh: 青壮年颞部受撞击后短暂昏迷，清醒一段时间后头痛呕吐加剧并再次昏迷，伤侧瞳孔散大、对侧肢体偏瘫，血压升高、脉搏变慢，CT见颞骨骨折及颅骨内板下梭形高密度影。
    en: A young person struck on the temple is briefly knocked out, seems well for a while, then develops worsening headache, vomiting and coma, with a dilated pupil on that side and opposite weakness. CT shows a fracture and a biconvex hyperdense collection.
  sources: [nhc-cp2019-144-dx]
acute_subdural_haematoma:
  name: {zh: 急性硬膜下血肿, en: Acute subdural haematoma}
  zh: [(急性|创伤性|外伤性|)硬(脑|)膜下(血肿|出血)]
  en: [subdural (haematoma|haemorrhage)]
  icd10: S06.5
  specialties: [neurosurgery, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: uncommon, peak_age: [30, 85], male: 2, requires: [injury, fall, traffic_accident, direct_blow]}
  course: [sudden, hours, days]
  findings:
    always: [head_injury, crescent_collection]
    usual: [altered_consciousness, headache]
    often: [vomiting, coma, midline_shift, hemiparesis, progressive, fall, traffic_accident, contusion_imaging, nausea,
      pathological_reflex, scalp_bruising]
    sometimes: [anisocoria, unreactive_pupil, drowsiness, confusion, agitation, seizure, loss_of_consciousness,
      cushing_response, bradycardia, high_blood_pressure, dizziness, head_fracture, subarachnoid_blood, head_bruising,
      scalp_wound, swelling, bleeding, fall_from_height, direct_blow, event_amnesia, speech_disturbance, brain_oedema,
      abrasion]
    rarely: [lucid_interval, urinary_incontinence, neck_rigidity]
    against: [lentiform_collection, hypodense_crescent]
  risks: {anticoagulant_use: 4, antiplatelet_use: 2, heavy_alcohol_use: 2}
  ask: [altered_consciousness, anisocoria, anticoagulant_use, hemiparesis]
  workup: {first_line: [head_ct, coagulation, cbc], decisive: [head_ct]}
  picture:
    zh: 枕部着地或车祸后持续昏迷并进行性加深，呕吐、躁动，一侧瞳孔散大，对侧偏瘫，老人或服抗凝药者轻伤亦可发生，CT见额颞顶部颅板下新月形高密度影，伴脑挫裂伤和中线移位。
    en: After a severe head injury, or a simple fall in an elderly or anticoagulated person, consciousness is impaired and keeps deteriorating, with vomiting, one-sided weakness and an enlarging pupil. CT shows a hyperdense crescent over the hemisphere with midline shift.
  sources: [nhc-cp2019-143-dx]
chronic_subdural_haematoma:
  name: {zh: 慢性硬膜下血肿, en: Chronic subdural haematoma}
  zh: [慢性硬(脑|)膜下(血肿|出血)]
  en: [chronic subdural]
  icd10: I62.0
  specialties: [neurosurgery]
  urgency: emergency
  must_not_miss: true
  prior: {band: uncommon, peak_age: [62, 90], male: 2.5}
  course: [days, weeks, months]
  findings:
    always: [crescent_collection]
    usual: [hypodense_crescent, progressive]
    often: [earlier_head_injury, hemiparesis, unsteady_gait, cognitive_decline, dizziness, midline_shift, memory_loss,
      fall, gradual_onset, headache]
    sometimes: [confusion, drowsiness, personality_change, speech_disturbance, vomiting, nausea, urinary_incontinence,
      papilloedema, leg_weakness, pathological_reflex, fluctuating_cognition, frequent_falls, limb_weakness,
      limb_numbness, fatigue, dull_pain, distending_pain, constant, anorexia, flat_affect, abnormal_behaviour,
      disorientation]
    rarely: [seizure, blurred_vision, facial_droop]
    against: [fever]
  risks: {anticoagulant_use: 4, antiplatelet_use: 2, heavy_alcohol_use: 3}
  ask: [earlier_head_injury, hemiparesis, cognitive_decline, anticoagulant_use]
  workup: {first_line: [head_ct, coagulation], advanced: [brain_mri], decisive: [head_ct]}
  picture:
    zh: 老年人一两个月前有轻微头部外伤，近来头痛头晕逐渐加重，反应迟钝、记忆力下降、嗜睡，一侧肢体无力、行走不稳，CT见额颞顶部颅板下新月形低密度或等密度影，脑室受压。
    en: Weeks after a trivial, often forgotten, knock on the head, an elderly or anticoagulated person develops increasing headache, fluctuating confusion and drowsiness, unsteadiness and mild one-sided weakness. CT shows a hypodense or isodense crescent over the convexity.
skull_base_fracture:
  name: {zh: 颅底骨折, en: Skull base fracture}
  zh: [颅(前|中|后)窝骨折]
  en: [basilar skull fracture, basal skull fracture]
  icd10: S02.1
  specialties: [neurosurgery, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: uncommon, peak_age: [15, 62], male: 2.5, requires: [injury, fall, traffic_accident, direct_blow]}
  course: [sudden, hours, days]
  findings:
    always: [head_injury]
    usual: [head_fracture, headache]
    often: [csf_leak, raccoon_eyes, ear_bleeding, epistaxis, traffic_accident, dizziness, loss_of_consciousness]
    sometimes: [eye_bruising, subconjunctival_blood, hearing_loss, loss_of_smell, peripheral_facial_palsy, vomiting,
      nausea, fall_from_height, fall, tinnitus, visual_loss, altered_consciousness, ear_discharge, bleeding,
      scalp_bruising, scalp_wound, eyelid_swelling, face_injury, face_swelling, event_amnesia, direct_blow, ear_pain,
      subarachnoid_blood, runny_nose]
  ask: [csf_leak, raccoon_eyes, hearing_loss, facial_droop]
  workup: {first_line: [head_ct, neurological_examination], advanced: [temporal_bone_ct], decisive: [head_ct]}
  picture:
    zh: 头部外伤后鼻孔或外耳道持续流出血性或清亮液体，双眼眶周青紫呈熊猫眼，或耳后乳突区瘀斑，可伴嗅觉丧失、听力下降、周围性面瘫，CT见颅底骨折线及颅内积气。
    en: After a heavy blow to the head, blood or clear fluid runs from the nose or ear, and bruising appears around both eyes or behind the ear. Smell, hearing or facial movement may be lost, and CT shows a fracture line with intracranial air.
scalp_injury:
  name: {zh: 头皮血肿或挫裂伤, en: Scalp haematoma or laceration}
  zh: [头皮(撕脱伤|挫裂伤), 帽状腱膜下血肿]
  en: [subgaleal haematoma]
  icd10: S00.0
  specialties: [emergency, neurosurgery]
  urgency: urgent
  prior: {band: common, peak_age: [2, 80], male: 1.5, requires: [injury, fall, traffic_accident, direct_blow]}
  course: [sudden, hours, days]
  findings:
    always: [head_injury]
    usual: [headache]
    often: [scalp_bruising, scalp_wound, scalp_tenderness, swelling, bleeding, scalp_mass, fall]
    sometimes: [dizziness, direct_blow, fluctuance, abrasion, traffic_accident, nausea, head_wound, head_bruising,
      tenderness, sharp_injury, sports_injury, forehead_pain, occiput_pain, face_injury]
    against: [loss_of_consciousness, event_amnesia, altered_consciousness, intracranial_blood, focal_deficit]
  ask: [loss_of_consciousness, vomiting, anticoagulant_use]
  workup: {first_line: [neurological_examination], advanced: [head_ct]}
  picture:
    zh: 头部碰撞或被击打后局部疼痛，头皮鼓起包块，压痛、可有波动感，或头皮裂开、出血较多，伤后始终清醒，能清楚回忆经过，瞳孔等大，四肢活动自如。
    en: A knock on the head leaves a tender lump or a freely bleeding cut in the scalp, with local pain. The person stayed awake throughout, remembers everything, behaves normally and has equal pupils and full use of the limbs.
post_concussion_syndrome:
  name: {zh: 脑震荡后综合征, en: Post-concussion syndrome}
  zh: [脑外伤后综合征, 脑外伤后遗症]
  en: [postconcussive syndrome, postconcussion syndrome]
  icd10: F07.2
  specialties: [neurology, neurosurgery]
  urgency: routine
  prior: {band: rare, peak_age: [15, 62], requires: [head_injury, concussion, traffic_accident]}
  course: [weeks, months]
  findings:
    usual: [headache, earlier_head_injury, dizziness]
    often: [poor_concentration, memory_loss, fatigue, insomnia, irritability]
    sometimes: [anxiety, low_mood, photophobia, phonophobia, tinnitus, nausea, blurred_vision, neck_pain,
      functional_decline, dull_pain, traffic_accident]
    against: [focal_deficit, intracranial_blood, papilloedema, drowsiness, progressive]
  risks: {concussion: 10}
  ask: [earlier_head_injury, focal_deficit, low_mood]
  workup: {first_line: [neurological_examination], advanced: [head_ct, brain_mri]}
  picture:
    zh: 轻度头部外伤数周至数月后仍头痛、头晕、疲乏，注意力和记忆力差，失眠、易怒、怕光怕吵，用脑和劳累后加重，神经系统查体及头颅影像正常。
    en: Weeks after a mild head injury, headache, dizziness, tiredness, poor concentration, irritability and poor sleep persist, worse with screens, noise and mental effort. The examination and brain imaging are normal.
skull_vault_fracture:
  name: {zh: 颅盖骨折, en: Skull vault fracture}
  zh: [颅骨(凹陷性|线性|线形|凹陷)骨折]
  en: [(depressed|linear) skull fracture]
  icd10: S02.0
  specialties: [neurosurgery, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [1, 60], male: 2.3, requires: [injury, fall, traffic_accident, direct_blow]}
  course: [sudden, hours, days]
  findings:
    always: [head_injury, head_fracture]
    usual: [headache, skull_depression]
    often: [scalp_bruising, scalp_wound, scalp_tenderness, direct_blow, swelling, dizziness]
    sometimes: [bleeding, nausea, vomiting, loss_of_consciousness, fall, traffic_accident, event_amnesia,
      fall_from_height]
    rarely: [focal_seizure, hemiparesis]
  ask: [skull_depression, loss_of_consciousness, focal_deficit]
  workup: {first_line: [neurological_examination, head_ct], decisive: [head_ct]}
  picture:
    zh: 头部被硬物击中或摔伤后局部疼痛，着力处头皮血肿或裂伤，可摸到骨质下陷，多数神志清楚，陷入较深时有偏瘫或局灶性抽搐，CT骨窗见骨折线或骨片内陷。
    en: A hard object or a fall strikes the head, leaving a boggy swelling or wound and sometimes a dent that can be felt. The patient is often awake, and CT shows a fracture line or a sunken fragment.
  sources: [nhc-cp2019-151-dx]
obstructive_hydrocephalus:
  name: {zh: 梗阻性脑积水, en: Obstructive hydrocephalus}
  zh: [先天性脑积水, 导水管狭窄]
  en: [(congenital|noncommunicating) hydrocephalus, aqueductal stenosis, shunt (malfunction|blockage)]
  icd10: G91.1
  specialties: [neurosurgery, paediatrics]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [0, 40]}
  course: [days, weeks, months]
  findings:
    always: [ventricular_enlargement]
    often: [headache, vomiting, nausea, large_head, progressive, papilloedema, drowsiness]
    sometimes: [bulging_fontanelle, unsteady_gait, blurred_vision, diplopia, morning_worse, irritability, poor_feeding,
      developmental_delay, projectile_vomiting, dizziness, raised_intracranial_pressure, urinary_incontinence,
      memory_loss, increased_tone]
    rarely: [seizure]
  risks: {meningitis: 5, born_preterm: 4, subarachnoid_haemorrhage: 5}
  ask: [large_head, papilloedema, drowsiness]
  workup: {first_line: [fundoscopy, head_ct], advanced: [brain_mri], decisive: [brain_mri]}
  picture:
    zh: 婴儿头围增长过快，前囟饱满、头皮静脉怒张、双眼下视呈落日征，呕吐、发育落后；年长者头痛呕吐、视物模糊、步态不稳、嗜睡，影像见梗阻以上脑室明显扩大。
    en: An infant's head grows too fast, with a tense fontanelle, prominent scalp veins and downcast eyes. An older patient has morning headache, vomiting, blurred vision, unsteadiness and drowsiness. Imaging shows ballooned ventricles above a blockage.
  sources: [medquad-4-0000493-1]
medulloblastoma:
  name: {zh: 髓母细胞瘤, en: Medulloblastoma}
  zh: [小脑(肿瘤|星形细胞瘤)]
  en: [(cerebellar|posterior fossa) tumour]
  parents: [brain_tumour]
  icd10: C71.6
  specialties: [neurosurgery, paediatrics, oncology]
  urgency: urgent
  prior: {band: rare, peak_age: [3, 12], ages: [0, 45], male: 1.6}
  course: [weeks, months]
  findings:
    always: [posterior_fossa_mass]
    usual: [headache, vomiting, unsteady_gait, progressive]
    often: [ataxia, morning_worse, papilloedema, ventricular_enlargement, nausea, nystagmus]
    sometimes: [diplopia, projectile_vomiting, frequent_falls, drowsiness, irritability, dizziness, fatigue, anorexia,
      weight_loss, neck_pain, clumsy_hands, large_head]
    against: [fever, diarrhoea]
  ask: [morning_worse, ataxia, papilloedema]
  workup:
    first_line: [neurological_examination, fundoscopy, brain_mri]
    advanced: [spine_mri, biopsy]
    decisive: [biopsy]
  picture:
    zh: 学龄前后儿童数周来晨起头痛、反复呕吐，走路摇晃易跌倒并逐渐加重，眼球震颤、复视，视乳头水肿，影像见小脑蚓部肿块突入第四脑室并有脑积水。
    en: A young child has weeks of headache and vomiting on waking and becomes increasingly clumsy and wobbly, with nystagmus or a new squint. The discs are swollen, and imaging shows a midline cerebellar mass with hydrocephalus.
arachnoid_cyst:
  name: {zh: 颅内蛛网膜囊肿, en: Intracranial arachnoid cyst}
  zh: [蛛网膜囊肿]
  en: [arachnoid cyst]
  icd10: G93.0
  specialties: [neurosurgery]
  urgency: routine
  prior: {band: rare, peak_age: [2, 40], male: 2}
  course: [weeks, months, years]
  findings:
    always: [csf_signal_cyst]
    often: [headache, found_on_screening, dizziness]
    sometimes: [episodic, seizure, nausea, vomiting, large_head, developmental_delay, dull_pain,
      ventricular_enlargement]
    against: [fever, brain_oedema]
  ask: [headache, seizure, large_head]
  workup: {first_line: [brain_mri], decisive: [brain_mri]}
  picture:
    zh: 儿童或青年因轻度头痛头晕、抽搐或外伤检查时发现，颞极或枕大池有边界光滑的囊性病灶，密度和信号与脑脊液一致，邻近颅骨可变薄隆起。
    en: A child or young adult scanned for mild headache, a seizure or an injury is found to have a smooth thin-walled cyst beside the temporal lobe or cerebellum, whose contents match spinal fluid on every sequence.
  sources: [medquad-6-0000027-1]
chiari_malformation:
  name: {zh: 小脑扁桃体下疝畸形, en: Chiari malformation}
  zh: [Chiari畸形, 阿-基(氏|)畸形]
  en: [arnold chiari]
  icd10: Q07.0
  specialties: [neurosurgery]
  urgency: routine
  prior: {band: rare, peak_age: [15, 50], male: 0.5}
  course: [months, years]
  findings:
    always: [tonsillar_descent]
    usual: [headache]
    often: [occiput_pain, cough_headache, neck_pain, syrinx, arm_numbness, coughing_worse]
    sometimes: [dizziness, unsteady_gait, hand_numbness, hand_weakness, dissociated_sensory_loss, nystagmus, dysphagia,
      bulbar_palsy, hyperreflexia, progressive, spinal_curvature, hand_wasting, tinnitus]
    against: [fever]
  ask: [cough_headache, dissociated_sensory_loss, nystagmus]
  workup: {first_line: [neurological_examination, brain_mri, spine_mri], decisive: [brain_mri]}
  picture:
    zh: 青壮年反复枕颈部疼痛，咳嗽、用力或大笑时骤然加重，渐有上肢麻木、痛温觉减退、步态不稳或饮水呛咳，磁共振见小脑扁桃体降至枕骨大孔以下，常合并脊髓空洞。
    en: A young adult has brief pain at the back of the head and neck whenever they cough, strain or laugh, with tingling hands, dizziness or imbalance. MRI shows the cerebellar tonsils below the foramen magnum, often with a cord cavity.
  sources: [nhc-cp2019-148-dx]
spinal_epidural_abscess:
  name: {zh: 硬脊膜外脓肿, en: Spinal epidural abscess}
  zh: [椎管内脓肿]
  en: [epidural abscess]
  icd10: G06.1
  specialties: [neurosurgery, infection, orthopaedics]
  urgency: emergency
  must_not_miss: true
  prior: {band: very_rare, peak_age: [35, 75], male: 1.7}
  course: [days, weeks]
  findings:
    always: [back_pain]
    usual: [raised_crp, raised_esr, back_tenderness, epidural_collection]
    often: [fever, leukocytosis, leg_weakness, progressive, low_back_pain, back_percussion_pain, positive_blood_culture,
      cord_compression_imaging, severe_pain]
    sometimes: [paraparesis, leg_numbness, urinary_retention, sensory_level, chills, malaise, night_worse,
      leg_radiation, neck_pain, constant, hyperreflexia, sphincter_disturbance, needle_marks]
  risks: {injecting_drug_use: 15, diabetes: 3, recent_lumbar_puncture: 6, immunosuppression: 3, dialysis: 4,
    skin_abscess: 4}
  ask: [fever, leg_weakness, urinary_retention, injecting_drug_use]
  workup: {first_line: [crp, esr, blood_culture, spine_mri], decisive: [spine_mri]}
  picture:
    zh: 糖尿病、静脉吸毒或有皮肤感染、椎管穿刺史者发热伴固定部位剧烈背痛和叩击痛，数日内出现根性痛、双下肢无力麻木及尿潴留，炎症指标升高，磁共振见硬膜外积脓。
    en: A person who injects drugs, has diabetes or had a spinal procedure develops severe focal back pain and fever, with marked spinal tenderness. Root pain, leg weakness and retention follow over days, and MRI shows pus around the cord.
tethered_cord_syndrome:
  name: {zh: 脊髓栓系综合征, en: Tethered cord syndrome}
  zh: [脊髓拴系(综合征|), 脊(髓脊|)膜膨出]
  en: [tethered cord, myelomeningocele, spina bifida]
  icd10: Q06.8
  specialties: [neurosurgery, paediatrics]
  urgency: routine
  prior: {band: very_rare, peak_age: [0, 20]}
  course: [months, years]
  findings:
    always: [low_conus]
    usual: [lumbosacral_stigma]
    often: [urinary_incontinence, leg_weakness, since_childhood, foot_deformity, progressive]
    sometimes: [high_arched_feet, low_back_pain, leg_numbness, constipation, spinal_curvature, leg_wasting,
      sphincter_disturbance, voiding_difficulty, limp, perineum_numbness]
    against: [fever]
  ask: [lumbosacral_stigma, urinary_incontinence, leg_weakness]
  workup:
    first_line: [neurological_examination, spine_mri]
    advanced: [urodynamics, urinary_ultrasound]
    decisive: [spine_mri]
  picture:
    zh: 出生即有腰骶部包块、小凹或一撮毛发，随生长逐渐出现遗尿或排尿困难、便秘、下肢无力变细及足畸形，磁共振见脊髓圆锥低位、终丝增粗或脂肪瘤。
    en: A child born with a dimple, hairy patch or lump over the lower spine develops wetting, constipation, back pain, a weak thin leg or a deformed foot as they grow. MRI shows a low cord with a thick filum.
