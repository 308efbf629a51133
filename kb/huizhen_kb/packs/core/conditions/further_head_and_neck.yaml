chronic_laryngitis:
  name: {zh: 慢性喉炎, en: Chronic laryngitis}
  icd10: J37.0
  specialties: [ent]
  urgency: routine
  prior: {band: uncommon, peak_age: [25, 65]}
  course: [months, years]
  findings:
    usual: [hoarseness, inflamed_vocal_cords]
    often: [throat_discomfort, throat_clearing, throat_dryness, voice_overuse, episodic]
    sometimes: [dry_cough, globus, white_sputum, sore_throat, gradual_onset]
    against: [fever, laryngeal_tumour, smooth_cord_lesion, weight_loss, immobile_vocal_cord]
  risks: {smoking: 2.5, voice_overuse: 3, gastro_oesophageal_reflux_disease: 2}
  ask: [hoarseness, throat_clearing, weight_loss]
  workup: {first_line: [laryngoscopy], decisive: [laryngoscopy]}
  picture:
    zh: 长期用嗓或吸烟者声音嘶哑数月，时轻时重，多说话后加重，喉干、常清嗓，喉镜见双侧声带弥漫充血肥厚而活动良好。
    en: A teacher or smoker has months of variable hoarseness and throat clearing. Both cords are diffusely red and thick and move normally.
septal_haematoma:
  name: {zh: 鼻中隔血肿, en: Septal haematoma}
  zh: [鼻中隔脓肿]
  en: [(nasal|) septal abscess]
  icd10: S09.8
  specialties: [ent]
  urgency: urgent
  prior: {band: rare, peak_age: [4, 45], male: 2.5, requires: [injury, recent_surgery]}
  course: [hours, days]
  findings:
    usual: [nasal_congestion, septal_bulge, nose_injury]
    often: [nose_pain, progressive, nose_deformity]
    sometimes: [headache, epistaxis, fever, nose_fracture, mouth_breathing, loss_of_smell]
  ask: [nasal_congestion, septal_bulge, fever]
  workup: {first_line: [nasal_endoscopy], advanced: [sinus_ct], decisive: [nasal_endoscopy]}
  picture:
    zh: 鼻部外伤或手术后双侧鼻塞进行性加重，鼻梁胀痛，中隔两侧呈暗红色柔软隆起，穿刺抽出血液，感染后发热。
    en: After a blow to the nose both nostrils block progressively, and a soft purple swelling bulges from each side of the septum.
sinus_mucocele:
  name: {zh: 鼻窦黏液囊肿, en: Paranasal sinus mucocele}
  zh: [(额|筛|蝶)窦(黏|粘)液囊肿]
  en: [(frontal|ethmoid) mucocele]
  icd10: J34.1
  specialties: [ent]
  urgency: routine
  prior: {band: rare, peak_age: [30, 68]}
  course: [months, years]
  findings:
    usual: [sinus_opacification, gradual_onset]
    often: [proptosis, headache, forehead_pain, face_swelling]
    sometimes: [diplopia, visual_loss, tearing, nasal_congestion, eyelid_swelling, face_mass, sinus_wall_destruction]
    against: [fever]
  risks: {chronic_sinusitis: 3}
  ask: [proptosis, diplopia, face_mass]
  workup: {first_line: [nasal_endoscopy, sinus_ct], advanced: [brain_mri], decisive: [sinus_ct]}
  picture:
    zh: 内眦或额部缓慢隆起，按之如乒乓球，眼球向外下移位、复视、头痛，CT见窦腔膨大、骨壁受压变薄。
    en: A slowly growing swelling at the inner brow pushes the eye down and out, and CT shows an expanded, thin-walled opaque sinus.
bullous_myringitis:
  name: {zh: 大疱性鼓膜炎, en: Bullous myringitis}
  icd10: H73.0
  specialties: [ent]
  urgency: urgent
  prior: {band: rare, peak_age: [3, 35]}
  course: [hours, days]
  findings:
    usual: [ear_pain, eardrum_blebs]
    often: [severe_pain, sudden_onset, recent_respiratory_infection, ear_fullness]
    sometimes: [ear_bleeding, hearing_loss, fever, tinnitus, ear_discharge, headache]
    against: [eardrum_perforation]
  ask: [ear_pain, eardrum_blebs, hearing_loss]
  workup: {first_line: [otoscopy, audiometry], decisive: [otoscopy]}
  picture:
    zh: 感冒或流感后突发一侧耳深部剧痛，鼓膜表面见紫红色血疱，破后流出少量血性液体而疼痛减轻。
    en: After a cold one ear suddenly becomes intensely painful, with blood-filled blisters on an intact drum.
canal_cholesteatoma:
  name: {zh: 外耳道胆脂瘤, en: Ear canal cholesteatoma}
  en: [keratosis obturans]
  icd10: H60.4
  specialties: [ent]
  urgency: routine
  prior: {band: rare, peak_age: [20, 70]}
  course: [weeks, months, years]
  findings:
    usual: [ear_fullness, ear_pain]
    often: [hearing_loss, ear_discharge, conductive_hearing_loss, ear_canal_swelling, canal_granulation]
    sometimes: [foul_ear_discharge, earwax_plug, tinnitus, ear_itch, dull_pain]
    against: [attic_debris]
  risks: {ear_picking: 2}
  ask: [ear_fullness, hearing_loss, foul_ear_discharge]
  workup: {first_line: [otoscopy, audiometry], advanced: [temporal_bone_ct], decisive: [temporal_bone_ct]}
  picture:
    zh: 单耳堵塞、钝痛和听力下降，外耳道深部塞满灰白色层状角化物，取出后见骨性耳道扩大，鼓膜多完整。
    en: One ear is blocked and aches. The deep canal is packed with layered white keratin and its bony wall is widened, with an intact drum.
eagle_syndrome:
  name: {zh: 茎突综合征, en: Eagle syndrome}
  zh: [茎突过长(症|综合征)]
  icd10: M95.2
  specialties: [ent]
  urgency: routine
  prior: {band: very_rare, peak_age: [32, 62]}
  course: [months, years]
  findings:
    usual: [long_styloid, sore_throat]
    often: [one_sided_sore_throat, globus, ear_radiation, odynophagia]
    sometimes: [neck_pain, movement_worse, ear_pain, headache, tinnitus, sharp_pain]
    against: [fever]
  risks: {tonsillectomy: 3}
  ask: [long_styloid, one_sided_sore_throat, movement_worse]
  workup: {first_line: [laryngoscopy], advanced: [neck_ct], decisive: [neck_ct]}
  picture:
    zh: 一侧咽部刺痛和异物感，吞咽或转头时加重并向耳部放射，扁桃体窝可触及硬条索，CT示茎突超过三厘米。
    en: One side of the throat pricks on swallowing or turning the head, with pain into the ear and a hard point felt in the tonsil bed.
carotid_body_tumour:
  name: {zh: 颈动脉体瘤, en: Carotid body tumour}
  en: [carotid paraganglioma]
  icd10: D44.6
  specialties: [vascular, ent]
  urgency: routine
  prior: {band: very_rare, peak_age: [30, 62]}
  course: [months, years]
  findings:
    usual: [neck_mass, splayed_carotids, painless]
    often: [pulsatile_mass, gradual_onset]
    sometimes: [carotid_bruit, hoarseness, dysphagia, dizziness, syncope, horner_syndrome, tongue_deviation]
    against: [moves_with_swallowing, fever]
  risks: {high_altitude: 3}
  ask: [neck_mass, pulsatile_mass, carotid_bruit]
  workup: {first_line: [carotid_ultrasound, metanephrines], advanced: [head_neck_cta], decisive: [head_neck_cta]}
  picture:
    zh: 下颌角下方缓慢增大的无痛肿块，有传导性搏动，可左右推动而上下固定，影像见富血供肿物撑开颈内外动脉。
    en: A slowly growing painless pulsatile lump below the jaw angle moves sideways but not vertically, and splays the carotid fork.
lymphatic_malformation:
  name: {zh: 淋巴管瘤, en: Lymphatic malformation}
  zh: [囊状水瘤, 淋巴管畸形]
  en: [cystic hygroma, lymphangioma]
  icd10: D18.1
  specialties: [paediatrics, surgery]
  urgency: routine
  prior: {band: rare, peak_age: [0, 5]}
  course: [weeks, months, years]
  findings:
    usual: [mass, painless]
    often: [neck_mass, multilocular_soft_cyst, since_childhood, fluctuance, gradual_onset]
    sometimes: [axilla_mass, face_swelling, large_tongue, stridor, dysphagia, soft_mobile_lump]
    against: [hard_fixed_nodes, fever]
  ask: [mass, multilocular_soft_cyst, stridor]
  workup: {first_line: [soft_tissue_ultrasound], advanced: [neck_mri], decisive: [soft_tissue_ultrasound]}
  picture:
    zh: 婴幼儿颈侧或腋下柔软无痛的囊性肿块，边界不清，透光，皮色正常，感染或出血时突然增大，超声见多房液性暗区。
    en: An infant has a soft, painless, compressible swelling of the side of the neck that glows under a torch and holds many cysts.
cervical_node_metastasis:
  name: {zh: 颈部淋巴结转移癌, en: Metastatic cancer in neck nodes}
  zh: [颈(部|)淋巴结继发(性|)恶性肿瘤]
  en: [metastatic cervical lymphadenopathy]
  icd10: C77.0
  specialties: [oncology, ent, surgery]
  urgency: urgent
  prior: {band: rare, peak_age: [48, 78], male: 2}
  course: [weeks, months]
  findings:
    usual: [neck_node_enlargement, hard_fixed_nodes, neck_mass]
    often: [painless, progressive, weight_loss]
    sometimes: [supraclavicular_node_enlargement, hoarseness, dysphagia, squamous_carcinoma_on_biopsy,
      adenocarcinoma_on_biopsy, matted_nodes, fatigue, neck_pain, anorexia]
    against: [fever, neck_node_tenderness]
  risks: {cancer: 8, smoking: 2.5}
  ask: [hard_fixed_nodes, weight_loss, hoarseness]
  workup:
    first_line: [soft_tissue_ultrasound, nasal_endoscopy, laryngoscopy]
    advanced: [lymph_node_biopsy, neck_ct, pet_ct]
    decisive: [lymph_node_biopsy]
  picture:
    zh: 中老年人颈侧或锁骨上无痛性肿块进行性增大，质硬如石、固定并相互融合，抗炎治疗无效，穿刺见癌细胞。
    en: An older smoker has a stony, fixed, painless lump in the neck that keeps growing despite antibiotics.
cracked_tooth:
  name: {zh: 牙隐裂, en: Cracked tooth}
  en: [cracked tooth syndrome]
  icd10: K03.8
  specialties: [dental]
  urgency: routine
  prior: {band: uncommon, peak_age: [35, 65]}
  course: [days, weeks, months]
  findings:
    usual: [tooth_pain, pain_on_biting]
    often: [tooth_crack_line, tooth_thermal_sensitivity, sharp_pain, chewing_worse]
    sometimes: [lasts_seconds, episodic, tooth_percussion_pain, spontaneous_tooth_pain]
    against: [tooth_cavity, face_swelling]
  risks: {bruxism: 3}
  ask: [pain_on_biting, tooth_crack_line, tooth_thermal_sensitivity]
  workup: {first_line: [dental_examination, dental_xray], decisive: [dental_examination]}
  picture:
    zh: 咬硬物后某颗磨牙咬到特定位置即剧痛，遇冷敏感，牙面有越过边缘嵴的细裂纹。
    en: One molar gives a sharp jab when biting at a certain point or on release, and is sensitive to cold, with a hairline across it.
dentine_hypersensitivity:
  name: {zh: 牙本质敏感, en: Dentine hypersensitivity}
  zh: [牙本质过敏(症|), 楔状缺损]
  icd10: K03.8
  specialties: [dental]
  urgency: self_care
  prior: {band: uncommon, peak_age: [28, 65]}
  course: [weeks, months, years]
  findings:
    usual: [tooth_thermal_sensitivity, lasts_seconds]
    often: [tooth_pain, cervical_tooth_wear, gum_recession, episodic]
    sometimes: [sharp_pain, mild_severity, bruxism, chewing_worse]
    against: [spontaneous_tooth_pain, night_worse, tooth_cavity]
  risks: {periodontitis: 2}
  ask: [tooth_thermal_sensitivity, cervical_tooth_wear, spontaneous_tooth_pain]
  workup: {first_line: [dental_examination], decisive: [dental_examination]}
  picture:
    zh: 刷牙或遇冷、酸、甜时多颗牙短暂酸痛，刺激去除立即消失，牙颈部磨损、牙龈退缩。
    en: Several teeth twinge briefly with cold air, sweets or brushing and settle at once. Their necks are worn and the gums have receded.
supernumerary_tooth:
  name: {zh: 多生牙, en: Supernumerary tooth}
  zh: [埋伏多生牙]
  en: [mesiodens]
  icd10: K00.1
  specialties: [dental]
  urgency: routine
  prior: {band: uncommon, peak_age: [6, 14], male: 2}
  course: [weeks, months, years]
  findings:
    usual: [extra_tooth]
    often: [found_on_screening, painless, malocclusion]
    sometimes: [delayed_teething, gum_lump, jaw_lucency, food_impaction, mouth_discomfort, jaw_expansion]
    against: [fever]
  ask: [extra_tooth, malocclusion]
  workup: {first_line: [dental_examination, dental_xray], advanced: [maxillofacial_ct], decisive: [dental_xray]}
  picture:
    zh: 替牙期儿童上门牙间隙大、扭转或迟迟不萌出，腭侧长出锥形小牙，或拍片发现颌骨内埋藏的额外牙。
    en: A child's upper front teeth are spaced or late, and a small conical extra tooth is seen behind them or on a film.
mandibular_prognathism:
  name: {zh: 下颌前突畸形, en: Mandibular prognathism}
  zh: [骨性反(合|颌)]
  icd10: K07.1
  specialties: [dental]
  urgency: routine
  prior: {band: rare, peak_age: [14, 32]}
  course: [years]
  findings:
    usual: [underbite, malocclusion]
    often: [since_childhood, jaw_expansion, painless, gradual_onset]
    sometimes: [jaw_clicking, speech_disturbance, jaw_pain, progressive]
    against: [injury, large_extremities]
  ask: [underbite, malocclusion]
  workup: {first_line: [dental_examination, dental_xray], advanced: [maxillofacial_ct], decisive: [dental_xray]}
  picture:
    zh: 青春期起下巴逐渐前伸，侧面呈凹面型，下前牙咬在上前牙之外，切咬食物困难。
    en: Since adolescence the chin has jutted forward, the profile is concave and the lower teeth bite in front of the upper.
congenital_ptosis:
  name: {zh: 先天性上睑下垂, en: Congenital ptosis}
  icd10: Q10.0
  specialties: [ophthalmology]
  urgency: routine
  prior: {band: rare, peak_age: [0, 12]}
  course: [months, years]
  findings:
    usual: [ptosis, since_childhood]
    often: [painless, constant]
    sometimes: [visual_loss, eye_misalignment, uncorrectable_vision, symmetrical, blurred_vision, head_tilt_infant]
    against: [fatigable_weakness, diplopia, anisocoria, evening_worse]
  ask: [ptosis, since_childhood, fatigable_weakness]
  workup: {first_line: [visual_acuity_test, refraction, slit_lamp], advanced: [neostigmine_challenge]}
  picture:
    zh: 自出生一眼或双眼睁不大，上睑遮盖部分瞳孔，视物时仰头、抬眉皱额，早晚一样，提上睑肌肌力差。
    en: Since birth one upper lid has hung low, the same all day, and the child lifts the chin and brows to see.
  sources: [nhc-cp2019-133-dx]
trachoma:
  name: {zh: 沙眼, en: Trachoma}
  icd10: A71.9
  specialties: [ophthalmology, infection]
  urgency: routine
  prior: {band: very_rare, peak_age: [3, 70]}
  course: [weeks, months, years]
  findings:
    usual: [gritty_eye, eye_redness]
    often: [conjunctival_follicles, tarsal_scarring, eye_discharge, tearing, conjunctival_papillae]
    sometimes: [inturned_lashes, photophobia, corneal_haze, blurred_vision, eye_itch, eye_dryness]
  risks: {crowded_living: 3}
  ask: [gritty_eye, conjunctival_follicles, tarsal_scarring]
  workup: {first_line: [slit_lamp, eye_culture], decisive: [slit_lamp]}
  picture:
    zh: 卫生条件差地区居民双眼长期异物感、流泪，上睑结膜滤泡和乳头增生，继而形成线状瘢痕、角膜上方血管翳和倒睫。
    en: In a poor, dry region both eyes are chronically gritty, with follicles and later scars under the upper lids, pannus and inturned lashes.
nasolacrimal_obstruction:
  name: {zh: 泪道阻塞, en: Obstruction of the tear passages}
  zh: [(泪小管|泪道)(狭窄|堵塞)]
  en: [blocked tear duct]
  icd10: H04.5
  specialties: [ophthalmology]
  urgency: routine
  prior: {band: uncommon, peak_age: [0, 80], male: 0.5}
  course: [weeks, months, years]
  findings:
    usual: [tearing]
    often: [lacrimal_reflux, painless, constant]
    sometimes: [eye_discharge, cold_exposure_worse, blurred_vision, lid_margin_crusts, since_childhood, eye_discomfort]
    against: [eye_pain, lacrimal_sac_swelling, photophobia]
  ask: [tearing, lacrimal_reflux, lacrimal_sac_swelling]
  workup: {first_line: [lacrimal_irrigation, slit_lamp], decisive: [lacrimal_irrigation]}
  picture:
    zh: 婴儿或中老年人单眼长期泪汪汪，迎风或天冷时泪水外溢，眼球白净，冲洗泪道时液体原路返回。
    en: One white, comfortable eye waters constantly, worse in wind, and fluid comes back on syringing.
canalicular_laceration:
  name: {zh: 泪小管断裂, en: Canalicular laceration}
  zh: [眼睑裂伤]
  en: [eyelid laceration]
  icd10: S01.1
  specialties: [ophthalmology]
  urgency: urgent
  prior: {band: rare, peak_age: [3, 60], male: 3, requires: [injury]}
  course: [hours]
  findings:
    usual: [medial_lid_wound, bleeding]
    often: [eyelid_swelling, eye_injury, tearing, eyelid_pain]
    sometimes: [eye_bruising, direct_blow, sharp_injury, mammal_bite_exposure, subconjunctival_blood, face_injury]
    against: [globe_wound]
  ask: [medial_lid_wound, tearing, globe_wound]
  workup:
    first_line: [slit_lamp, lacrimal_irrigation, visual_acuity_test]
    advanced: [orbital_ct]
    decisive: [lacrimal_irrigation]
  picture:
    zh: 眼部被撞击或钩伤后下睑内侧裂开出血，泪小点向外移位，冲洗泪道时液体从伤口流出。
    en: A blow or dog bite tears the inner end of the lower lid, the punctum is pulled outward and irrigation fluid escapes from the wound.
posterior_capsule_opacification:
  name: {zh: 后发性白内障, en: Posterior capsule opacification}
  zh: [后发障]
  en: [after cataract]
  icd10: H26.4
  specialties: [ophthalmology]
  urgency: routine
  prior: {band: uncommon, peak_age: [55, 88], requires: [eye_surgery]}
  course: [months, years]
  findings:
    usual: [blurred_vision, capsule_opacity, painless]
    often: [gradual_onset, visual_loss, glare, progressive]
    sometimes: [haloes, dim_red_reflex, diplopia, monocular_visual_loss]
    against: [eye_pain, eye_redness]
  risks: {cataract: 4}
  ask: [blurred_vision, capsule_opacity, eye_pain]
  workup: {first_line: [visual_acuity_test, slit_lamp, fundoscopy], decisive: [slit_lamp]}
  picture:
    zh: 白内障术后视力一度良好，数月至数年后又逐渐模糊、眩光，人工晶体后方囊膜灰白混浊。
    en: Months or years after successful lens surgery the sight clouds again, with a hazy membrane behind the implant.
lens_dislocation:
  name: {zh: 晶状体脱位, en: Lens dislocation}
  zh: [晶(状|)体(半|不全)脱位]
  en: [ectopia lentis, lens subluxation]
  icd10: H27.1
  specialties: [ophthalmology]
  urgency: urgent
  prior: {band: rare, peak_age: [8, 70]}
  course: [hours, days, weeks, months]
  findings:
    usual: [lens_displaced, blurred_vision]
    often: [visual_loss, eye_blunt_blow, diplopia]
    sometimes: [raised_eye_pressure, eye_pain, lens_opacity, eye_redness, glare, irregular_pupil,
      shallow_anterior_chamber]
  risks: {marfan_syndrome: 30}
  ask: [lens_displaced, eye_blunt_blow, diplopia]
  workup: {first_line: [slit_lamp, tonometry, visual_acuity_test], advanced: [eye_ultrasound], decisive: [slit_lamp]}
  picture:
    zh: 眼球钝挫伤后或马方体型者视力下降、单眼复视，前房深浅不一，虹膜随眼球转动而抖动，瞳孔区见晶状体赤道部。
    en: After a blow, or in a tall marfanoid person, vision blurs and doubles in one eye. The iris quivers and the lens edge crosses the pupil.
retinal_tear:
  name: {zh: 视网膜裂孔, en: Retinal tear without detachment}
  icd10: H33.3
  specialties: [ophthalmology]
  urgency: urgent
  must_not_miss: true
  prior: {band: rare, peak_age: [40, 72]}
  course: [hours, days, weeks]
  findings:
    usual: [floaters, retinal_break_seen]
    often: [photopsia, sudden_onset, painless]
    sometimes: [blurred_vision, vitreous_blood, vitreous_opacity, found_on_screening, eye_blunt_blow]
    against: [curtain_over_vision, detached_retina_seen, eye_pain]
  risks: {myopia: 4, eye_surgery: 2}
  ask: [floaters, photopsia, curtain_over_vision]
  workup: {first_line: [fundoscopy, visual_acuity_test], advanced: [eye_ultrasound], decisive: [fundoscopy]}
  picture:
    zh: 高度近视者一眼突然出现大量飞蚊和固定方位闪光，视野完整，散瞳见周边视网膜有破口而仍贴附。
    en: A short-sighted adult has a sudden shower of floaters and flashes with a full field. A peripheral break is found in an attached retina.
retinopathy_of_prematurity:
  name: {zh: 早产儿视网膜病变, en: Retinopathy of prematurity}
  en: [ROP]
  icd10: H35.1
  specialties: [ophthalmology, paediatrics]
  urgency: urgent
  must_not_miss: true
  prior: {band: rare, peak_age: [0.05, 0.5], ages: [0, 3], requires: [born_preterm]}
  course: [days, weeks, months]
  findings:
    usual: [born_preterm, retinal_ridge]
    often: [found_on_screening, tortuous_retinal_veins, mechanical_ventilation]
    sometimes: [white_pupil, eye_misalignment, nystagmus, detached_retina_seen, retinal_haemorrhages, visual_loss]
    against: [born_at_term]
  ask: [born_preterm, retinal_ridge, white_pupil]
  workup: {first_line: [fundoscopy], advanced: [eye_ultrasound], decisive: [fundoscopy]}
  picture:
    zh: 胎龄小、体重低且长期吸氧的婴儿眼底筛查见周边无血管区与嵴样隆起，后极血管迂曲扩张，晚期白瞳。
    en: Screening of a very premature baby who had oxygen shows a ridge at the edge of vascularised retina and tortuous posterior vessels.
traumatic_optic_neuropathy:
  name: {zh: 外伤性视神经病变, en: Traumatic optic neuropathy}
  zh: [视神经(挫伤|损伤|管骨折)]
  icd10: S04.0
  specialties: [ophthalmology, neurosurgery]
  urgency: emergency
  must_not_miss: true
  prior: {band: very_rare, peak_age: [15, 55], male: 4, requires: [injury]}
  course: [hours, days]
  findings:
    usual: [visual_loss, afferent_pupil_defect, head_injury]
    often: [severe_visual_loss, monocular_visual_loss, eye_bruising, traffic_accident]
    sometimes: [mydriasis, face_fracture, epistaxis, loss_of_consciousness, colour_vision_loss, visual_field_defect,
      eyelid_swelling]
    against: [globe_wound]
  ask: [visual_loss, afferent_pupil_defect, globe_wound]
  workup:
    first_line: [visual_acuity_test, fundoscopy, orbital_ct]
    advanced: [visual_electrophysiology]
    decisive: [orbital_ct]
  picture:
    zh: 眉弓外侧撞伤后同侧视力立即严重下降，直接对光反射迟钝而间接反射存在，眼球完整，早期眼底正常。
    en: After a blow to the outer brow one eye loses its sight, with an afferent pupil defect although globe and fundus look normal.
sympathetic_ophthalmia:
  name: {zh: 交感性眼炎, en: Sympathetic ophthalmia}
  icd10: H44.1
  specialties: [ophthalmology]
  urgency: urgent
  must_not_miss: true
  prior: {band: very_rare, peak_age: [10, 65], requires: [open_globe_injury, eye_surgery, eye_injury]}
  course: [days, weeks, months]
  findings:
    usual: [blurred_vision, anterior_chamber_cells]
    often: [photophobia, eye_redness, eye_pain, ciliary_flush, visual_loss, vitreous_opacity]
    sometimes: [floaters, sunset_fundus, tearing, papilloedema, detached_retina_seen, headache]
  risks: {open_globe_injury: 20}
  ask: [blurred_vision, eye_pain]
  workup: {first_line: [slit_lamp, fundoscopy, tonometry], advanced: [retinal_angiography, retinal_oct]}
  picture:
    zh: 一眼穿通伤或内眼手术后数周至数月，另一只健眼也出现畏光、眼红和视力下降，双眼呈肉芽肿性葡萄膜炎。
    en: Weeks after a penetrating injury to one eye the other becomes light-sensitive, red and blurred, with granulomatous uveitis in both.
vogt_koyanagi_harada:
  name: {zh: 福格特-小柳-原田综合征, en: Vogt-Koyanagi-Harada disease}
  zh: [小柳原田(病|综合征), 原田病]
  en: [VKH]
  icd10: H30.8
  specialties: [ophthalmology]
  urgency: urgent
  prior: {band: very_rare, peak_age: [20, 52]}
  course: [days, weeks]
  findings:
    usual: [visual_loss, blurred_vision]
    often: [symmetrical, headache, tinnitus, sunset_fundus, macular_fluid, anterior_chamber_cells]
    sometimes: [hearing_loss, eye_redness, photophobia, neck_rigidity, depigmented_patches, hair_loss, metamorphopsia,
      csf_lymphocytic]
    against: [eye_injury]
  ask: [blurred_vision, headache, tinnitus]
  workup:
    first_line: [slit_lamp, fundoscopy, retinal_oct]
    advanced: [retinal_angiography]
    decisive: [retinal_angiography]
  picture:
    zh: 青壮年先有头痛、耳鸣、颈强，数日后双眼视力骤降，眼底多处浆液性脱离，后期眼底发红、毛发变白和白癜风。
    en: A young adult has headache and tinnitus, then blurring in both eyes with pockets of subretinal fluid, and later white lashes and skin patches.
carotid_cavernous_fistula:
  name: {zh: 颈动脉海绵窦瘘, en: Carotid-cavernous fistula}
  zh: [颈内动脉海绵窦瘘]
  icd10: I67.1
  specialties: [neurosurgery, ophthalmology]
  urgency: urgent
  prior: {band: very_rare, peak_age: [20, 70]}
  course: [days, weeks, months]
  findings:
    usual: [proptosis, eye_redness, chemosis]
    often: [orbital_bruit, pulsatile_tinnitus, diplopia, ophthalmoplegia, earlier_head_injury, raised_eye_pressure]
    sometimes: [headache, visual_loss, ptosis, eyelid_swelling, eye_pain, head_injury]
    against: [fever]
  risks: {skull_base_fracture: 15}
  ask: [proptosis, orbital_bruit, pulsatile_tinnitus]
  workup:
    first_line: [tonometry, orbital_ct]
    advanced: [head_neck_cta, cerebral_angiography]
    decisive: [cerebral_angiography]
  picture:
    zh: 头部外伤数周后一侧眼球突出并随脉搏跳动，结膜血管螺旋状怒张、水肿，自觉颅内隆隆杂音，压迫同侧颈动脉时减轻。
    en: Weeks after a head injury one eye bulges and pulsates, with corkscrew red vessels, double vision and a whooshing noise in the head.
orbital_tumour:
  name: {zh: 眼眶肿瘤, en: Orbital tumour}
  zh: [眼眶(海绵状血管瘤|炎性假瘤), 泪腺肿瘤]
  en: [lacrimal gland tumour]
  icd10: D48.7
  specialties: [ophthalmology]
  urgency: routine
  prior: {band: rare, peak_age: [25, 68]}
  course: [months, years]
  findings:
    usual: [proptosis, orbital_mass_seen, gradual_onset]
    often: [painless, progressive]
    sometimes: [diplopia, visual_loss, eyelid_swelling, ptosis, ophthalmoplegia, eye_distension, papilloedema,
      eyelid_mass]
    against: [fever, lid_lag]
  ask: [proptosis, diplopia, visual_loss]
  workup:
    first_line: [visual_acuity_test, eye_ultrasound, thyroid_function]
    advanced: [orbital_ct, biopsy]
    decisive: [orbital_ct]
  picture:
    zh: 单侧眼球缓慢突出或移位，可有复视、视力下降，眶缘触及肿块，CT见球后边界清楚的占位。
    en: One eye slowly and painlessly moves forward or downward, with late double vision, and a mass is seen behind the globe.
